import math

again = "y"
while again == "y":
    a = float(input("Give me a number: "))
    op = input("Give me an operator: ")
    b = float(input("Give me another number: "))
    guess = float(input("Guess the result: "))

    if op == "+":
        result = a + b
    elif op == "-":
        result = a - b
    elif op == "*":
        result = a * b
    else:
        result = a / b if b != 0 else math.nan

    if math.isclose(result, guess, abs_tol=1e-9):
        print("Right!")
    else:
        print("Wrong!")
    again = input("Another? ")
