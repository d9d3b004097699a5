# loses: bad-choice | may be flagged
total = 100
running = True
while running:
    print("MENU: 1 deposit / 2 withdraw / 3 balance / 4 quit")
    sel = int(input("Select: "))
    if sel == 1:
        total += float(input("Enter amount: "))
        print("Done.")
    elif sel == 2:
        amt = float(input("Enter amount: "))
        if amt > total:
            print("You can't withdraw more than you have.")
        else:
            total -= amt
            print("Done.")
    elif sel == 3:
        print("Your balance is $" + format(total, ".2f"))
    else:
        print("Thank you for banking with us.")
        running = False
