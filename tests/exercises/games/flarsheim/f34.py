# loses: number validate-3 validate-5 validate-7 yes-no | may be flagged
print("flarsheim game")
play = "Y"
while play == "Y":
    print("think of a number 1 to 100")
    a = int(input("remainder of 3 "))
    b = int(input("remainder of 5 "))
    c = int(input("remainder of 7 "))
    num = a * 70 + b * 21 + c * 15
    if num > 105:
        num = num - 105
    print("your number is", num)
    print("amazing")
    play = input("play again Y or N ")
