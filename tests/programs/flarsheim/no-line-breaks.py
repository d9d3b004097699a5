def remainder(divisor):
    answer = int(input(f"Remainder by {divisor}:"))
    while answer < 0 or answer >= divisor:
        print("Out of range.", end="")
        answer = int(input(f"Remainder by {divisor}:"))
    return answer


print("I am the Great Flarsheim!", end="")
again = "Y"
while again == "Y":
    print("Think of a number between 1 and 100.", end="")
    a, b, c = remainder(3), remainder(5), remainder(7)
    print(f"Your number is {(70 * a + 21 * b + 15 * c) % 105}.", end="")
    again = input("Play again (Y/N)?").upper()
    while again not in ("Y", "N"):
        again = input("Play again (Y/N)?").upper()
