# loses: hints last? lose?
answer = 37
for turn in range(1, 6):
    g = int(input("Take a guess: "))
    if g == answer:
        print("You win after", turn, "guesses")
        break
    elif g > answer:
        print("Your guess is too low")
    else:
        print("Your guess is too high")
else:
    print("You lost. It was", answer)
