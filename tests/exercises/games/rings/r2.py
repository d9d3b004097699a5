# loses: nothing | may be flagged
from random import random
def show(n, mn):
    s = ""
    if n % 5 == 0:
        s = str(n) + " five golden rings!"
    elif n % 3 == 0:
        for i in range(n + 1):
            if i % 3 == 0: s += str(i) + " "
    elif n % 2 == 0:
        for i in range(mn, n + 1):
            if i % 2 == 0: s += str(i) + " "
    if s != "":
        print(s.strip())

print("***** Learn your 2s, 3s and 5s! *****")
while True:
    print()
    mn = int(input("Enter the smallest number: "))
    mx = int(input("Enter the biggest number: "))
    d = input("Count up or down? ").lower()
    print()
    for j in range(mx - mn + 1):
        show(mn + j if d == "up" else mx - j, mn)
    print()
    if input("Play again? (y/n) ").lower() != "y":
        print("Thanks for playing!")
        break
    if random() < .5:
        print("Sorry, I'm too tired to play again...")
        break
    print("Ok, here we go...")
