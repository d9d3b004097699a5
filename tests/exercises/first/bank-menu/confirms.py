# loses: nothing | may be flagged
money = 100.0
option = 0
print("Welcome to the ATM")
while option != 4:
    print("1) Put money in")
    print("2) Take money out")
    print("3) See my money")
    print("4) Leave the bank")
    option = int(input("Select an option: "))
    if option == 1:
        x = float(input("How much to put in? "))
        money += x
        print(f"Deposited ${x:.2f}")
    elif option == 2:
        x = float(input("How much to take out? "))
        if x <= money:
            money -= x
            print(f"Withdrew ${x:.2f}")
        else:
            print("You don't have enough money!")
    elif option == 3:
        print(f"You have ${money:.2f}")
    elif option != 4:
        print("That is not on the menu.")
