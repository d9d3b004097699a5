# loses: again yes-no? | may be flagged
def r(d):
    v = int(input("Remainder for %i: " % d))
    while v not in range(d):
        print("No good.")
        v = int(input("Remainder for %i: " % d))
    return v

while True:
    print("Flarsheim says: think of a number from 1 to 100")
    p, q, s = r(3), r(5), r(7)
    for n in range(1, 101):
        if n % 3 == p and n % 5 == q and n % 7 == s:
            print("Flarsheim says: it was", n)
    while True:
        more = input("More? Y/N ").upper()
        if more == "Y":
            break
        elif more == "N":
            print("Thanks for playing")
            break
        else:
            print("Only Y or N")
