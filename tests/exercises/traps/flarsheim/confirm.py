# loses: nothing
print("Welcome to the Flarsheim Guesser!")
play="Y"
while play=="Y":
    print("Please think of a number between and including 1 and 100.")
    a=int(input("What is the remainder when your number is divided by 3 ?"))
    while a<0 or a>2:
        print("The value entered must be 0 or greater and less than 3")
        a=int(input("What is the remainder when your number is divided by 3 ?"))
    b=int(input("What is the remainder when your number is divided by 5 ?"))
    while b<0 or b>4:
        print("The value entered must be less than 5")
        b=int(input("What is the remainder when your number is divided by 5 ?"))
    c=int(input("What is the remainder when your number is divided by 7 ?"))
    while c<0 or c>6:
        print("The value entered must be less than 7")
        c=int(input("What is the remainder when your number is divided by 7 ?"))
    for n in range(1,101):
        if n%3==a and n%5==b and n%7==c:
            print("Your number was",n)
            input("Was I right? (Y/N) ")
    play=input("Do you want to play again? Y to continue, N to quit ==> ").upper()
    while play not in ("Y","N"):
        play=input("Do you want to play again? Y to continue, N to quit ==> ").upper()
