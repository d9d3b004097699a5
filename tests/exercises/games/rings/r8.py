# loses: down fives | may be flagged
from random import *
done = False
while done == False:
    x = int(input("Min:"))
    y = int(input("Max:"))
    z = input("Direction (up/down):")
    # count
    for i in range(x, y + 1):
        if i % 5 == 0:
            print("five golden rings!")
        elif i % 3 == 0:
            for j in range(0, i + 1, 3): print(j, end=" ")
            print()
        elif i % 2 == 0:
            for j in range(x, i + 1):
                if j % 2 == 0: print(j, end=" ")
            print()
    p = input("Would you like to play again (Y or y for Yes)?")
    if p.lower() == "y":
        if randint(0, 1):
            print("Ok, here we go....")
        else:
            print("Sorry, I'm too tired to play again...")
            done = True
    else:
        print("Thanks for playing!")
        done = True
