# loses: largest | may be flagged
import random

def line(num, start):
    if num % 5 == 0:
        print(num, "five golden rings!")
    if num % 3 == 0:
        for x in range(0, num + 1, 3):
            print(x, end=" ")
        print()
    if num % 2 == 0:
        if start % 2 == 1:
            start += 1
        for x in range(start, num + 1, 2):
            print(x, end=" ")
        print()

while True:
    mini = int(input("Min:"))
    maxi = int(input("Max:"))
    if input("Direction (up/down):") == "up":
        for i in range(mini, maxi + 1):
            line(i, mini)
    else:
        for i in range(maxi, mini - 1, -1):
            line(i, mini)
    again = input("Would you like to play again (Y or y for Yes)?")
    if again != "y" and again != "Y":
        print("Thanks for playing!")
        break
    elif random.random() > 0.5:
        print("Sorry, I'm too tired to play again...")
        break
    else:
        print("Ok, here we go....")
