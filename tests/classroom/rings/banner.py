from random import choice

GOLD = "\033[1;33m"
RESET = "\033[0m"

print("*" * 32)
print("*  Homework 4: factors 2, 3, 5 *")
print("*" * 32)

game = 0
awake = True
while awake:
    game += 1
    print(f"\n--- Round {game} ---")
    lo = int(input("Min (e.g. 1): "))
    hi = int(input("Max (e.g. 20): "))
    way = input("Direction (up/down): ")
    print(f"Counting {way} between {lo} and {hi}\n")

    for offset in range(hi - lo + 1):
        value = lo + offset if way == "up" else hi - offset
        line = ""
        if value % 5 == 0:
            line = f"{GOLD}{value} five golden rings!{RESET}"
        elif value % 3 == 0:
            for k in range(value + 1):
                if k % 3 == 0:
                    line += f"{k}  "
        elif value % 2 == 0:
            for k in range(lo, value + 1):
                if k % 2 == 0:
                    line += f"{k}  "
        if line:
            print(line)

    if input("\nWould you like to play again? ") in ("y", "Y"):
        awake = choice((True, False))
        print("Ok, here we go..." if awake else "Sorry, I'm too tired to play again...")
    else:
        print("Thanks for playing!")
        awake = False
