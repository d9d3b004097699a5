# loses: again | may be flagged
first = float(input("Number one: "))
symbol = input("Symbol: ")
second = float(input("Number two: "))
if symbol == "+":
    print("Answer:", first + second)
elif symbol == "-":
    print("Answer:", first - second)
elif symbol == "*":
    print("Answer:", first * second)
elif second != 0:
    print("Answer:", first / second)
else:
    print("You can't divide by zero")
reply = input("Would you like to do another? ")
if reply == "n":
    print("See you")
