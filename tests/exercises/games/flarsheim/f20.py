# loses: again yes-no? | may be flagged
def get_remainder(by):
    r = int(input("What is the remainder when your number is divided by " + str(by) + "? "))
    while r < 0 or r >= by:
        print("Try again, that is not valid")
        r = int(input("What is the remainder when your number is divided by " + str(by) + "? "))
    return r

def game():
    print("Please think of a number between and including 1 and 100.")
    a = get_remainder(3)
    b = get_remainder(5)
    c = get_remainder(7)
    for i in range(1, 101):
        if i % 3 == a and i % 5 == b and i % 7 == c:
            print("Your number was", i)

print("Welcome to the Flarsheim Guesser!")
game()
ans = input("Play again? Y or N: ").upper()
while ans != "Y" and ans != "N":
    ans = input("Play again? Y or N: ").upper()
if ans == "Y":
    game
print("Goodbye")
