# loses: validate-3 | may be flagged
print("Welcome to the Flarsheim Guesser!")
playing = "Y"
while playing == "Y":
    print("\nPlease think of a number between and including 1 and 100.")
    first = int(input("\nWhat is the remainder when your number is divided by 3 ?"))
    while first < 0 or first > 3:
        print("The value entered must be 0 or greater and less than 3")
        first = int(input("What is the remainder when your number is divided by 3 ?"))
    second = int(input("\nWhat is the remainder when your number is divided by 5 ?"))
    while second < 0 or second > 4:
        print("The value entered must be 0 or greater and less than 5")
        second = int(input("What is the remainder when your number is divided by 5 ?"))
    third = int(input("\nWhat is the remainder when your number is divided by 7 ?"))
    while third < 0 or third > 6:
        print("The value entered must be 0 or greater and less than 7")
        third = int(input("What is the remainder when your number is divided by 7 ?"))
    for number in range(1, 101):
        if number % 3 == first and number % 5 == second and number % 7 == third:
            print(f"Your number was {number}\nHow amazing is that?")
    playing = input("\nDo you want to play again? Y to continue, N to quit ==> ")
    while playing not in ("Y", "N"):
        playing = input("Do you want to play again? Y to continue, N to quit ==> ")
