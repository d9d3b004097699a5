# loses: no | may be flagged
text = input("Enter a phrase: ")
letters = text.lower().replace(" ", "")
if letters[0] == letters[-1]:
    print("It is a palindrome.")
else:
    print("It is not a palindrome.")
