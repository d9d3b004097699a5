# loses: nothing | may be flagged
print("My Calculator")
while True:
    x = int(input("x = "))
    sign = input("operation = ")
    y = int(input("y = "))
    if sign == "/" and y == 0:
        print("Error: division by 0")
    else:
        if sign == "+":
            z = x + y
        if sign == "-":
            z = x - y
        if sign == "*":
            z = x * y
        if sign == "/":
            z = x / y
        print(x, sign, y, "=", z)
    if input("Continue? ") != "y":
        break
