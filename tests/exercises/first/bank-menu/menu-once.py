# loses: nothing | may be flagged
print("Commands: 1=deposit 2=withdraw 3=balance 4=exit")
bal = 100
c = input(">> ")
while c != "4":
    if c == "1":
        bal = bal + int(input("deposit: "))
        print("ok")
    elif c == "2":
        w = int(input("withdraw: "))
        if bal - w < 0:
            print("refused, you only have", bal)
        else:
            bal = bal - w
            print("ok")
    elif c == "3":
        print(bal)
    else:
        print("unknown command", c)
    c = input(">> ")
