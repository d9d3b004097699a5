while True:
    n = int(input("Starting number: "))
    steps = 0
    while n != 1:
        n = n // 2 if n % 2 == 0 else 3 * n + 1
        steps += 1
    print("Steps:", steps)
    if input("Again (y/n)? ").lower() != "y":
        break
print("Bye!")
