import random


def show(first, last, step):
    print(", ".join(str(i) for i in range(first, last + 1, step)))


def play():
    smallest = int(input("Enter the minimum number: "))
    biggest = int(input("Enter the maximum number: "))
    going_up = input("Count up or down? ").strip().lower() == "up"
    first_even = smallest if smallest % 2 == 0 else smallest + 1
    number = smallest if going_up else biggest
    while smallest <= number <= biggest:
        if number % 5 == 0:
            print(f"{number}: Five Golden Rings")
        elif number % 3 == 0:
            show(0, number, 3)
        elif number % 2 == 0:
            show(first_even, number, 2)
        number += 1 if going_up else -1


while True:
    play()
    if input("Play again? [y/n] ").lower() != "y":
        print("Thanks for playing.")
        break
    if random.random() < 0.5:
        print("Sorry, I am too tired to play again.")
        break
    print("OK, here we go!")
