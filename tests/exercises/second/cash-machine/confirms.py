# loses: nothing | may be flagged
money = 100
print("Welcome to Python Bank")
opt = 0
while opt != 4:
    print("\n1. Put money in\n2. Take money out\n3. See my balance\n4. Leave")
    opt = int(input("What would you like to do? "))
    if opt == 1:
        a = float(input("How much? $"))
        money += a
        print(f"Deposited ${a:.2f}")
    elif opt == 2:
        a = float(input("How much? $"))
        if a <= money:
            money -= a
            print(f"Here is your ${a:.2f}")
        else:
            print("Sorry, you don't have that much.")
    elif opt == 3:
        print(f"You have ${money:.2f} in your account")
    elif opt != 4:
        print("That's not on the menu")
print("Have a nice day")
