# loses: validate-5 validate-7 | may be flagged
print("Welcome to the Flarsheim Guesser!")
cont = "Y"
while cont == "Y":
    print("Please think of a number between and including 1 and 100.")
    print("")
    num3 = int(input("What is the remainder when your number is divided by 3? "))
    while num3 < 0 or num3 > 2:
        if num3 < 0:
            print("The value entered must be 0 or greater")
        if num3 > 2:
            print("The value entered must be less than 3")
        num3 = int(input("What is the remainder when your number is divided by 3? "))
    num5 = int(input("What is the remainder when your number is divided by 5? "))
    num7 = int(input("What is the remainder when your number is divided by 7? "))
    for i in range(101):
        if i > 0 and i%3 == num3 and i%5 == num5 and i%7 == num7:
            print("Your number was", i)
    print("How amazing is that?")
    cont = "?"
    while cont not in ["Y", "N"]:
        cont = input("Do you want to play again? Y to continue, N to quit ==> ").upper()
