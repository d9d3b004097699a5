# loses: nothing | may be flagged
# HW 2
import random

playing = True
while playing:
    low = int(input("Min:"))
    high = int(input("Max:"))
    way = input("Direction (up/down):")
    if way == "up":
        nums = range(low, high + 1)
    else:
        nums = range(high, low - 1, -1)

    for n in nums:
        if n % 5 == 0:
            print(n, "five golden rings!")
        elif n % 3 == 0:
            for k in range(0, n + 1, 3):
                print(k, end=" ")
            print()
        elif n % 2 == 0:
            for k in range(low + low % 2, n + 1, 2):
                print(k, end=" ")
            print()

    a = input("Would you like to play again (Y or y for Yes)?")
    if a == "y" or a == "Y":
        if random.randint(0, 1) == 0:
            print("Sorry, I'm too tired to play again...")
            playing = False
        else:
            print("Ok, here we go....")
    else:
        print("Thanks for playing!")
        playing = False
