SECRET = 63
for attempt in range(1, 6):
    guess = int(input("Guess the number: "))
    if guess == SECRET:
        print(f"Correct! You needed {attempt} guesses.")
        break
    elif guess < SECRET:
        print("Too low.")
    else:
        print("Too high.")
else:
    print(f"Out of guesses. The number was {SECRET}.")
