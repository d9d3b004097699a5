# loses: nothing | may be flagged
bal = 100
print("1=deposit 2=withdraw 3=balance 4=exit")
c = input("> ")
while c != "4":
    if c == "1":
        bal = bal + float(input("deposit: "))
    elif c == "2":
        w = float(input("withdraw: "))
        if bal - w < 0:
            print("not enough money")
        else:
            bal = bal - w
    elif c == "3":
        print("balance is", bal)
    else:
        print("unknown option")
    c = input("> ")
