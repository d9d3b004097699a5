# loses: nothing | may be flagged
print("======== YOU vs SHOE ========")
pts = {"Shoe": 0, "You": 0}
while True:
    for picker, guesser in (("You", "Shoe"), ("Shoe", "You")):
        num = int(input(picker + " - choose a number: "))
        fac = int(input(guesser + " - name a factor: "))
        if fac == 1 or fac == num:
            print("Too easy! No point for that.")
        elif fac != 0 and num % fac == 0:
            print(f"Correct, {num} can be divided by {fac}.")
            pts[guesser] += 1
        else:
            print(f"Wrong, {num} can't be divided by {fac}.")
    print(f"\nYou: {pts['You']}   Shoe: {pts['Shoe']}")
    if input("Another round (y/n)? ").lower() != "y":
        break
if pts["You"] > pts["Shoe"]:
    print("You win!")
elif pts["You"] < pts["Shoe"]:
    print("The shoe wins!")
else:
    print("Draw!")
