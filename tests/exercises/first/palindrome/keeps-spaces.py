# loses: spaces | may be flagged
text = input("Enter a word or phrase: ")
clean = text.lower()
if clean == clean[::-1]:
    print("It is a palindrome.")
else:
    print("It is not a palindrome.")
