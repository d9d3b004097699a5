# loses: add subtract multiply divide rounding? | may be flagged
yn = "y"
while yn == "y":
    A = float(input("Give me a number: "))
    O = input("Give me an operator: ")
    B = float(input("Give me another number: "))
    G = float(input("Guess the result: "))
    if O == "+": R = A + B
    elif O == "-": R = A - B
    elif O == "*": R = A * B
    else: R = A / B


    if abs(R - G) > 0.0001:
        print("Right!")
    else:
        print("Wrong!")
    yn = input("Another? ")
