GOOD = "\033[32mRIGHT\033[0m"
BAD = "\033[31mWRONG\033[0m"


def ask(question):
    print(question)
    value = float(input())
    print("You typed", value)
    return value


def play():
    total = ask("Enter a real number.") + ask("Enter a second real number.")
    guess = ask("What do they add up to?")
    print(GOOD if round(total, 8) == round(guess, 8) else BAD)
    print("Go again?")
    return input().strip() == "y"


while play():
    print()
