# loses: verdict rounding? | may be flagged
again = "y"
while again == "y":
    a = float(input("Type a number: "))
    b = float(input("Type one more: "))
    c = float(input("What do they add up to? "))
    if a + b - c < 0.0001:
        print("That is correct!")
    else:
        print("That is incorrect!")
    again = input("Again? (y/n) ")
