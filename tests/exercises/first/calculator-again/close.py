# loses: nothing | may be flagged
again = "y"
while again == "y":
    a = float(input("First number: "))
    op = input("Operator (+ - * /): ")
    b = float(input("Second number: "))
    if op == "+":
        print("The result is", a + b)
    elif op == "-":
        print("The result is", a - b)
    elif op == "*":
        print("The result is", a * b)
    elif b == 0:
        print("Can't divide by zero.")
    else:
        print("The result is", a / b)
    again = input("Another calculation? (y/n): ")
print("Goodbye!")
