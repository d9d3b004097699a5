shoe = you = 0
again = "y"
while again == "y":
    for player, ask_number, ask_guess in [
        ("shoe", "Pick a number: ", "Now let your shoe guess a factor: "),
        ("you", "Now let your shoe pick a number: ", "And you pick a factor: "),
    ]:
        number = int(input(ask_number))
        guess = int(input(ask_guess))
        if guess == 0 or number % guess != 0:
            print(f"Nope, {guess} is not a factor of {number}.")
        elif guess in (1, number):
            print(f"Sorry, {guess} is a factor of {number}, but it's too easy.")
        else:
            print(f"Yes, {guess} is indeed a factor of {number}.")
            shoe += player == "shoe"
            you += player == "you"
    again = input(f"Score is {shoe} for your shoe, {you} for you.  Keep playing? ")

if shoe > you:
    print("You have lost the game to your shoe.")
elif shoe < you:
    print("You have won the game against your shoe.")
else:
    print("The game is a tie.")
