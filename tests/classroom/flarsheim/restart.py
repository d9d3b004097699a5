print("I am Flarsheim. Pick a number (1-100) and keep it to yourself.")

while True:
    try:
        a = int(input("Remainder by 3 (0-2): "))
        if a not in range(3):
            raise ValueError
        b = int(input("Remainder by 5 (0-4): "))
        if b not in range(5):
            raise ValueError
        c = int(input("Remainder by 7 (0-6): "))
        if c not in range(7):
            raise ValueError
    except ValueError:
        print("Impossible! Let us start over.")
        continue

    secret = (70 * a + 21 * b + 15 * c) % 105
    if 1 <= secret <= 100:
        print(f"You are thinking of {secret}!")
    else:
        print("Nothing from 1 to 100 fits. Check your division.")

    reply = input("Again (Y/N)? ").upper()
    while reply not in ("Y", "N"):
        reply = input("Y or N, please: ").upper()
    if reply == "N":
        break

print("Farewell.")
