import random

playing = True
while playing:
    low = int(input("Min:"))
    high = int(input("Max:"))
    direction = input("Direction (up/down):")
    if direction == "up":
        numbers = range(low, high + 1)
    else:
        numbers = range(high, low - 1, -1)

    for n in numbers:
        if n % 5 == 0:
            print(n, "five golden rings!")
        elif n % 3 == 0:
            for i in range(0, n + 1, 3):
                print(i, end=" ")
            print()
        elif n % 2 == 0:
            for i in range(low + low % 2, n + 1, 2):
                print(i, end=" ")
            print()

    answer = input("Would you like to play again (Y or y for Yes)?")
    if answer == "y" or answer == "Y":
        if random.randint(0, 1) == 0:
            print("Sorry, I'm too tired to play again...")
            break
        print("Ok, here we go....")
    else:
        print("Thanks for playing!")
        playing = False
