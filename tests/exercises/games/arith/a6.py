# loses: multiply again | may be flagged
def main():
    x = float(input("Give me a number: "))
    op = input("Give me an operator: ")
    y = float(input("Give me another number: "))
    z = float(input("Guess the result: "))
    result = 0
    if op == "+":
        result = x + y
    elif op == "-":
        result = x - y
    elif op == "x":
        result = x * y
    elif op == "/":
        result = x / y
    if abs(result - z) < 0.00001:
        print("Right!")
    else:
        print("Wrong!")
    again = input("Another? ")

main()
