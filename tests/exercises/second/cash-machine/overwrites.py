# loses: deposit | may be flagged
acct = 100
while True:
    pick = input("Deposit(1) Withdraw(2) Check(3) Exit(4): ")
    if pick == "1":
        acct =+ float(input("Amount to add: "))
    elif pick == "2":
        out = float(input("Amount to remove: "))
        if out > acct:
            print("Declined")
        else:
            acct -= out
    elif pick == "3":
        print("Funds available: %.2f" % acct)
    elif pick == "4":
        break
    else:
        print("Please choose 1-4")
