# loses: first hints? last?
hidden = 37
used = 0
while used < 5:
    mine = int(input("Guess my number: "))
    if mine == hidden:
        print(f"That's it! It took you {used} tries.")
        break
    used += 1
    print("Too high, sorry." if mine > hidden else "Too low, sorry.")
if used == 5:
    print(f"All tries used up. My number: {hidden}")
