# loses: again rounding | may be flagged
while True:
    num1 = float(input("Give me a number: "))
    num2 = float(input("Give me another number: "))
    ans = float(input("Guess the sum: "))
    if num1 + num2 != ans:
        print("Wrong! The answer is", num1 + num2)
    else:
        print("Right!")
    x = input("Another? ")
    if x == "y" or "Y":
        continue
    break
