# loses: spaces | may be flagged
text = input("Enter a phrase: ")
letters = text.lower()
if letters == letters[::-1]:
    print("It is a palindrome.")
else:
    print("It is not a palindrome.")
