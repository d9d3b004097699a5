# loses: one
while True:
    n = int(input("Zadej číslo: "))
    kroky = 0
    while True:
        n = n // 2 if n % 2 == 0 else 3 * n + 1
        kroky += 1
        if n == 1:
            break
    print("Počet kroků:", kroky)
    if input("Znovu? (y/n) ").lower() != "y":
        break
