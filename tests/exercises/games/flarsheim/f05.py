# loses: nothing | may be flagged
games = 0
answer = "Y"
print("Welcome to the Flarsheim Guesser!\n\n")
while answer == "Y":
    games = games + 1
    print("------------ ROUND", games, "------------")
    print("Please think of a number between and including 1 and 100")
    print("What is the remainder when your number is divided by 3?")
    three = int(input())
    while three > 2 or three < 0:
        print("It can only be 0, 1 or 2. Try again.")
        three = int(input())
    print("What is the remainder when your number is divided by 5?")
    five = int(input())
    while five > 4 or five < 0:
        print("It can only be 0, 1, 2, 3 or 4. Try again.")
        five = int(input())
    print("What is the remainder when your number is divided by 7?")
    seven = int(input())
    while seven > 6 or seven < 0:
        print("It can only be 0, 1, 2, 3, 4, 5 or 6. Try again.")
        seven = int(input())


    for k in range(1, 101):
        if k % 3 == three:
            if k % 5 == five:
                if k % 7 == seven:
                    print("Your number was", k)
    print("Would you like to play again? (Y or N)")
    answer = input().strip().upper()
    while not (answer == "Y" or answer == "N"):
        print("Would you like to play again? (Y or N)")
        answer = input().strip().upper()
print("You played", games, "time(s). Thanks!")
