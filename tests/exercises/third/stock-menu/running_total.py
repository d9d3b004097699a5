# loses: nothing
level = 20
running = True
while running:
    pick = input("Add (1), remove (2), show (3) or quit (4)? ")
    if pick == "1":
        k = int(input("Add how many? "))
        level += k
        print(f"Added {k}, now {level}.")
    elif pick == "2":
        k = int(input("Remove how many? "))
        if k > level:
            print(f"Cannot remove {k}, only {level} left.")
        else:
            level -= k
            print(f"Removed {k}, now {level}.")
    elif pick == "3":
        print(f"Stock level is {level}.")
    elif pick == "4":
        running = False
    else:
        print("Please choose 1, 2, 3 or 4.")
print("See you!")
