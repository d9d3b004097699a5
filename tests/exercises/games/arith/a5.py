# loses: subtract rounding | may be flagged
print("Welcome to part 2!!")
while True:
    a = float(input("number: "))
    sign = input("sign: ")
    b = float(input("other number: "))
    c = float(input("your guess: "))
    if sign == "+" and a + b == c:
        print("you are right")
    elif sign == "-" and b - a == c:
        print("you are right")
    elif sign == "*" and a * b == c:
        print("you are right")
    elif sign == "/" and a / b == c:
        print("you are right")
    else:
        print("you are wrong")
    if input("another one? ") == "n":
        break
