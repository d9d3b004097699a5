RED = "\033[31m"
CYAN = "\033[1;36m"
OFF = "\033[0m"


def remainder(divisor):
    while True:
        print(f"Divide it by {divisor}. What is left over?")
        text = input("> ").strip()
        if text.isdigit() and int(text) < divisor:
            print("You said", text)
            return int(text)
        print(f"{RED}{text} is not between 0 and {divisor - 1}{OFF}")


def wants_more():
    while True:
        letter = input("Shall we go again? [Y/N]\n> ")
        if letter in ("Y", "y"):
            return True
        if letter in ("N", "n"):
            return False
        print(f"{RED}I only understand Y and N{OFF}")


def main():
    print(CYAN + "=" * 12, "FLARSHEIM 3000", "=" * 12 + OFF)
    rounds = 0
    while True:
        rounds += 1
        print(f"Round {rounds}: think of a number from 1 to 100")
        given = (remainder(3), remainder(5), remainder(7))
        matches = [n for n in range(1, 101) if (n % 3, n % 5, n % 7) == given]
        if matches:
            print(f"The mists clear... it is {CYAN}{matches[0]}{OFF}.")
        else:
            print("The mists do not clear.")
        if not wants_more():
            break
    print(f"Rounds played: {rounds}")


if __name__ == "__main__":
    main()
