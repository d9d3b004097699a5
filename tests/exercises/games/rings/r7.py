# loses: coin threes | may be flagged
import random
ans = "y"
while ans == "y" or ans == "Y":
    print("---------------------")
    small = int(input("Give me a min: "))
    big = int(input("Give me a max: "))
    direction = input("up/down: ")
    for c in range(small, big + 1):
        n = c
        if direction == "down":
            n = big + small - c
        if n % 5 == 0:
            print(n, "five golden rings!")
        elif n % 3 == 0:
            print(*range(3, n + 1, 3))
        elif n % 2 == 0:
            print(*range(small + small % 2, n + 1, 2))
    ans = input("Play again (Y or y for Yes)? ")
    if ans == "y" or ans == "Y":
        coin = random.randint(0, 1)
        if coin == 0:
            print("Sorry, I'm too tired to play again...")
        else:
            print("Ok, here we go...")
    else:
        print("Thanks for playing!")
