# loses: bounds again | may be flagged
import random
print("Welcome to the factor game\n")
while True:
    lo = int(input("Lowest: "))
    hi = int(input("Highest: "))
    d = input("Which direction (up/down): ")
    if d == "up":
        seq = range(lo, hi)
    else:
        seq = range(hi, lo, -1)
    for n in seq:
        if n % 5 == 0:
            print(n, "five golden rings!")
        elif n % 3 == 0:
            m = 0
            while m <= n:
                print(m, end=" ")
                m += 3
            print()
        elif n % 2 == 0:
            for m in range(lo, n + 1):
                if m % 2 == 0:
                    print(m, end=" ")
            print()
    if input("Would you like to play again (Y or y for Yes)?") == "y":
        if random.randint(1, 2) == 1:
            print("Ok, here we go....")
        else:
            print("Sorry, I'm too tired to play again...")
            break
    else:
        print("Thanks for playing!")
        break
