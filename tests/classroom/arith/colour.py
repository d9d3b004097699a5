def ask(question):
    print("\033[1m" + question + "\033[0m")
    return input().strip()


def calculate(x, symbol, y):
    if symbol == "+":
        return x + y
    if symbol == "-":
        return x - y
    if symbol == "*":
        return x * y
    if symbol == "/" and y != 0:
        return x / y
    return None


done = False
while not done:
    x = float(ask("First number?"))
    symbol = ask("Operation?")
    y = float(ask("Second number?"))
    mine = float(ask("Your answer?"))
    print("You say that", x, symbol, y, "is", mine)
    value = calculate(x, symbol, y)
    if value is not None and round(value - mine, 7) == 0:
        print("\033[92mCorrect!\033[0m")
    else:
        print("\033[91mIncorrect!\033[0m")
    done = ask("Keep going?") in ("n", "N")
print("See you!")
