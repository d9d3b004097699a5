# loses: nothing
def length(n):
    if n == 1:
        return 0
    return 1 + length(n // 2 if n % 2 == 0 else 3 * n + 1)

rounds = 0
while True:
    rounds += 1
    print("--- Round", rounds, "---")
    print(length(int(input("Start value? "))), "steps needed")
    if input("Play again? [y/n] ").lower() != "y":
        break
print("You played", rounds, "round(s).")
