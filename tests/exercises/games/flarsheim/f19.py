# loses: number | may be flagged
def ask(d):
    r = int(input(f"[{d}] remainder: "))
    while r < 0 or r >= d:
        print(f"{r} isn't a remainder of {d}")
        r = int(input(f"[{d}] remainder: "))
    return r

print("The great Flarsheim will find your number (1-100)")
while True:
    a = ask(3)
    b = ask(5)
    c = ask(7)
    # chinese remainder theorem
    n = (a*70 + b*21 + c*15) % 100
    print(f"With remainders {a}, {b} and {c} your number has to be {n}.")
    s = ""
    while s not in ("Y", "N"):
        s = input("Continue (Y/N)? ").upper()
    if s == "N":
        break
