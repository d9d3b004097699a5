# loses: nothing | may be flagged
def valid(d):
    r = int(input("What is the remainder when your number is divided by "+str(d)+" ? "))
    while r < 0 or r >= d:
        print("ERROR")
        print("The value entered must be 0 or greater and less than", d)
        print()
        r = int(input("Re-enter: "))
    return r

again = "y"
while again == "y":
    print("=========================================")
    print("Welcome to the Flarsheim Guesser!")
    print("=========================================")
    print("Please think of a number between and including 1 and 100.")
    one = valid(3)
    two = valid(5)
    three = valid(7)
    for x in range(three, 101, 7):
        if x > 0 and x % 5 == two and x % 3 == one:
            print("Out of all 100 numbers, you chose", x, "- how amazing is that?")
    again = input("Do you want to play again? ").lower()
    while again not in ["y", "n"]:
        again = input("Do you want to play again? ").lower()
print("Thanks for playing!")
input("Press enter to exit")
