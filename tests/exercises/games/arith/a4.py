# loses: divide | may be flagged
go = "y"
while go == "y":
    n1 = float(input("Give me a number: "))
    o = input("Give me an operator: ")
    n2 = float(input("Give me another number: "))
    guess = float(input("Guess the result: "))
    if o == "+":
        ans = n1 + n2
    if o == "-":
        ans = n1 - n2
    if o == "*":
        ans = n1 * n2
    if o == "/":
        ans = n1 // n2
    print("Right!" if abs(ans - guess) < .00001 else "Wrong!")
    go = input("Another? ")
