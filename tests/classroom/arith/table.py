import operator
from fractions import Fraction

OPERATIONS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
}

print("#### Shoe Duel 2: four operations ####")
problem = 0
while True:
    problem += 1
    print(f"\nProblem {problem}")
    left = input("Operand 1: ")
    sign = input("Operator (+, -, *, /): ")
    right = input("Operand 2: ")
    guess = Fraction(input(f"{left} {sign} {right} = "))
    try:
        truth = OPERATIONS[sign](Fraction(left), Fraction(right))
        if truth == guess:
            print("You got it right.")
        else:
            print(f"Wrong. The answer was {float(truth)}.")
    except ZeroDivisionError:
        print("Nobody can divide by zero.")
    if input("Another problem? (y/n) ") != "y":
        break
