# loses: nothing | may be flagged
text = input("Enter a word or phrase: ")
clean = text.lower().replace(" ", "")
if clean == clean[::-1]:
    print("That is a palindrome.")
else:
    print("That is not a palindrome.")
