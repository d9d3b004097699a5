# loses: yes mixedcase spaces | may be flagged
chars = list(input("What is your word? ").lower().replace(" ", ""))
flipped = chars.reverse()
if chars == flipped:
    print("You found a palindrome")
else:
    print("Sorry, no palindrome here")
