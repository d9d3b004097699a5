# loses: nothing | may be flagged
name = input("Hello stranger, what is your name? ")
print("Welcome", name + ", I am Flarsheim.")
going = True
while going:
    print("Think of a number 1-100")
    rems = []
    for d in [3, 5, 7]:
        r = -1
        while r < 0 or r >= d:
            r = int(input(f"Remainder when divided by {d}: "))
            if r < 0 or r >= d:
                print("Invalid!")
        rems.append(r)
    n = 1
    while n <= 100:
        if [n % 3, n % 5, n % 7] == rems:
            print(f"{name}, your number is {n}")
        n += 1
    while True:
        q = input("Play again? Y/N ").upper()
        if q == "Y":
            break
        elif q == "N":
            going = False
            break
