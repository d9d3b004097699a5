def judge(number, guess):
    if guess == 0 or number % guess != 0:
        print(f"Nope, {guess} is not a factor of {number}.")
        return 0
    if guess == 1 or guess == number:
        print(f"Sorry, {guess} is a factor of {number}, but it's too easy.")
        return 0
    print(f"Yes, {guess} is indeed a factor of {number}.")
    return 1


shoe = 0
you = 0
again = "y"
while again == "y":
    mine = int(input("Pick a number: "))
    shoe += judge(mine, int(input("Now let your shoe guess a factor: ")))
    theirs = int(input("Now let your shoe pick a number: "))
    you += judge(theirs, int(input("And you pick a factor: ")))
    again = input(f"Score is {shoe} for your shoe, {you} for you.  Keep playing? ")

if shoe > you:
    print("You have lost the game to your shoe.")
elif shoe < you:
    print("You have won the game against your shoe.")
else:
    print("The game is a tie.")
