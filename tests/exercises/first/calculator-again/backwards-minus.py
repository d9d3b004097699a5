# loses: arithmetic again? | may be flagged
keep = "y"
while keep != "n":
    p = int(input("Left side: "))
    s = input("Sign: ")
    q = int(input("Right side: "))
    if s == "+":
        print("It makes", p + q)
    elif s == "-":
        print("It makes", q - p)
    elif s == "*":
        print("It makes", p * q)
    elif q == 0:
        print("Impossible, zero is no divisor")
    else:
        print("It makes", p / q)
    keep = input("Keep going? y/n ")
