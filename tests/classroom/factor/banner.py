print("+--------------------------+")
print("|  Part 3: you vs. a shoe  |")
print("+--------------------------+")

points = {"Shoe": 0, "You": 0}
turn = 1
while True:
    print(f"\nRound {turn}")
    for picker, guesser in (("You", "Shoe"), ("Shoe", "You")):
        n = int(input(f"{picker}, choose a number (2 or more): "))
        f = int(input(f"{guesser}, name a factor of {n}: "))
        if f in (1, n):
            print("Too easy! No point for that.")
        elif f != 0 and n % f == 0:
            print(f"Yes! {f} x {n // f} = {n}")
            points[guesser] += 1
        else:
            print(f"No, {f} is not a factor.")
    print(f"Shoe: {points['Shoe']}, You: {points['You']}")
    if input("Continue (y/n)? ").lower() != "y":
        break
    turn += 1

lead = points["You"] - points["Shoe"]
if lead == 0:
    print("It's a draw.")
elif lead > 0:
    print("You win!")
else:
    print("You lose!")
