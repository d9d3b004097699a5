# loses: nothing | may be flagged
text = input("Enter a word or phrase: ")
letters = text.lower().replace(" ", "")
if letters == letters[::-1]:
    print("That is a palindrome.")
else:
    print("That is not a palindrome.")
