SECRET = 37
for tries in range(1, 6):
    guess = int(input("Your guess: "))
    if guess == SECRET:
        print("Correct! Tries:", tries)
        break
    print("Too low." if guess < SECRET else "Too high.")
else:
    print("Out of tries. The number was", SECRET)
