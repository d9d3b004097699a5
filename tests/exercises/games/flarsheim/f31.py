# loses: again number? | may be flagged
print("Flarsheim the Magnificent")
print("Imagine a number between 1 and 100")
r3 = r5 = r7 = -1
choice = "Y"
while choice == "Y":
    while r3 < 0 or r3 > 2:
        r3 = int(input("Give the remainder by 3: "))
    while r5 < 0 or r5 > 4:
        r5 = int(input("Give the remainder by 5: "))
    while r7 < 0 or r7 > 6:
        r7 = int(input("Give the remainder by 7: "))

    for num in range(1, 101):
        if num % 3 == r3 and num % 5 == r5 and num % 7 == r7:
            print("You imagined", num)

    choice = input("Play again, Y or N? ").upper()
    while choice != "Y" and choice != "N":
        choice = input("Play again, Y or N? ").upper()
