# loses: score ending? | may be flagged
def t(p1, p2):
    n = int(input(p1))
    f = int(input(p2))
    if f in (1, n):
        print(f"Sorry, {f} is a factor of {n}, but it's too easy.")
    elif n % f:
        print(f"Nope, {f} is not a factor of {n}.")
    else:
        print(f"Yes, {f} is indeed a factor of {n}.")
        return 1
    return 0
k = "y"
while k == "y":
    shoe = 0
    you = 0
    shoe += t("Pick a number: ", "Now let your shoe guess a factor: ")
    you += t("Now let your shoe pick a number: ", "And you pick a factor: ")
    k = input(f"Score is {shoe} for your shoe, {you} for you.  Keep playing? ")
if shoe > you:
    print("You have lost the game to your shoe.")
elif you > shoe:
    print("You have beaten your shoe.")
else:
    print("You tied.")
