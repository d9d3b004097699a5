# loses: capitals | may be flagged
t = input("Please type your text: ")
t.lower()
t = t.replace(" ", "")
print("Palindrome:", t == t[::-1])
