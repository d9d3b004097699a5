# loses: nothing
print("The 3n+1 game")
more = "y"
while more in ("y", "Y"):
    start = int(input("Pick a positive number: "))
    x = start
    c = 0
    while x > 1:
        if x % 2:
            x = x * 3 + 1
        else:
            x = x / 2
        c += 1
    print(f"It takes {c} steps to get from {start} down to 1.")
    more = input("Would you like another go? ")
