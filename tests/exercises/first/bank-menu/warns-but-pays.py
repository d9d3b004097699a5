# loses: overdraft | may be flagged
cash = 100
go = True
while go:
    ch = input("1 deposit, 2 withdraw, 3 show, 4 stop: ")
    if ch == "1":
        cash += int(input("Enter amount: "))
    elif ch == "2":
        amt = int(input("Enter amount: "))
        if amt > cash:
            print("Not enough in the account")
        cash -= amt
    elif ch == "3":
        print("The account holds", cash)
    elif ch == "4":
        go = False
    else:
        print("Wrong option")
