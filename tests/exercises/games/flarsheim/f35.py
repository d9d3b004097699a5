# loses: again yes-no? | may be flagged
def remainder(n):
    while True:
        r = int(input(f"Divide your number by {n}. Remainder? "))
        if r in range(n):
            print(f"  -> {r}")
            return r
        print("  -> not possible")

stop = False
print("Welcome! Think of a number from 1 to 100.")
while not stop:
    want = (remainder(3), remainder(5), remainder(7))
    for c in range(1, 101):
        if (c % 3, c % 5, c % 7) == want:
            print(f"I've got it: {c}.")
    reply = input("Do you want to play again? (Y/N) ").upper()
    while reply not in ("Y", "N"):
        reply = input("Do you want to play again? (Y/N) ").upper()
    if reply == "N" or "n":
        stop = True
print("Game over.")
