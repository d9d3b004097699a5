# loses: byzero | may be flagged
again = "y"
while again == "y":
    a = float(input("First number: "))
    op = input("Operator (+ - * /): ")
    b = float(input("Second number: "))
    if op == "+":
        print("Result:", a + b)
    elif op == "-":
        print("Result:", a - b)
    elif op == "*":
        print("Result:", a * b)
    else:
        print("Result:", a / b)
    again = input("Another calculation? (y/n): ")
print("Goodbye.")
