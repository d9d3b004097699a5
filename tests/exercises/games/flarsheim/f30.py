# loses: validate-3 validate-5 validate-7 | may be flagged
print("Welcome to the Flarsheim Guesser!")
a = "Y"
while a == "Y":
    print("Please think of a number between and including 1 and 100.")
    r3 = int(input("What is the remainder when your number is divided by 3 ?"))
    if r3 < 0 or r3 > 2:
        print("The value entered must be 0 or greater and less than 3")
    r5 = int(input("What is the remainder when your number is divided by 5 ?"))
    if r5 < 0 or r5 > 4:
        print("The value entered must be 0 or greater and less than 5")
    r7 = int(input("What is the remainder when your number is divided by 7 ?"))
    if r7 < 0 or r7 > 6:
        print("The value entered must be 0 or greater and less than 7")
    for i in range(1, 101):
        if i % 3 == r3 and i % 5 == r5 and i % 7 == r7:
            print("Your number was", i)
            print("How amazing is that?")
    a = input("Do you want to play again? Y to continue, N to quit ==>").upper()
    while a != "Y" and a != "N":
        a = input("Do you want to play again? Y to continue, N to quit ==>").upper()
