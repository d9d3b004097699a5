# loses: nothing | may be flagged
print("PALINDROME TESTER")
a = list(input("word: ").lower().replace(" ", ""))
b = list(reversed(a))
print("Is it a palindrome?", "yes" if a == b else "no")
