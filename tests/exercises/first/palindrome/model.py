text = input("Enter a word or phrase: ")
clean = text.lower().replace(" ", "")
if clean == clean[::-1]:
    print("It is a palindrome.")
else:
    print("It is not a palindrome.")
