# loses: yes capitals spaces | may be flagged
word = input("What should I test? ").lower().replace(" ", "")
if word == reversed(word):
    print("You found a palindrome!")
else:
    print("No palindrome here.")
