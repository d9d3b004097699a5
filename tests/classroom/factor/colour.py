def paint(code, text):
    print(f"\033[{code}m{text}\033[0m")


def read(question):
    print(question)
    value = int(input())
    print("->", value)
    return value


def scores(number, factor):
    try:
        divides = number % factor == 0
    except ZeroDivisionError:
        divides = False
    if not divides:
        paint(31, f"nope - {factor} is not a factor of {number}")
    elif abs(factor) in (1, abs(number)):
        paint(33, f"sorry - {factor} is a factor of {number} but it is too easy")
    else:
        paint(32, f"yes - {factor} is indeed a factor of {number}")
        return True
    return False


human = footwear = 0
choice = "y"
while choice != "n":
    if scores(read("Your number?"), read("The shoe's guess?")):
        footwear += 1
    if scores(read("The shoe's number?"), read("Your guess?")):
        human += 1
    paint(1, f"You have {human} and your shoe has {footwear}")
    print("Keep playing?")
    choice = input()

if footwear > human:
    paint(31, "you have lost the game to your shoe")
if footwear < human:
    paint(32, "you have beaten your shoe")
if footwear == human:
    paint(33, "you and your shoe are tied")
