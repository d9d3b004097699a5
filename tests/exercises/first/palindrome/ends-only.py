# loses: no spaces | may be flagged
p = input("Give me a phrase: ").lower()
if p[0] == p[-1]:
    print("Yes,", p, "is a palindrome")
else:
    print("No,", p, "is not a palindrome")
