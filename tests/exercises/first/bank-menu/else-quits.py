# loses: badchoice | may be flagged
funds = 100
while True:
    print("MENU: 1 Pay in / 2 Pay out / 3 Statement / 4 End")
    n = int(input("Number: "))
    if n == 1:
        funds = funds + float(input("Pay in: "))
    elif n == 2:
        m = float(input("Pay out: "))
        if m <= funds:
            funds = funds - m
        else:
            print("Balance too low")
    elif n == 3:
        print("Your funds are", funds)
    else:
        print("Bye bye")
        break
