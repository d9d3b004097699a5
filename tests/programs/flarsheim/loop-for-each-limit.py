def ask(d):
    r = int(input(f"Remainder by {d}? "))
    while r < 0:
        r = int(input(f"Too low. Remainder by {d}? "))
    while r >= d:
        r = int(input(f"Too high. Remainder by {d}? "))
    return r


again = "Y"
while again == "Y":
    given = ask(3), ask(5), ask(7)
    for n in range(1, 101):
        if (n % 3, n % 5, n % 7) == given:
            print("Your number was", n)
    again = ""
    while again not in ("Y", "N"):
        again = input("Again? ")
