# loses: shortage
s = 20
while True:
    print("1=in 2=out 3=total 4=stop")
    c = input("Option: ")
    if c == "1":
        s += int(input("Number in: "))
    elif c == "2":
        t = int(input("Number out: "))
        if t > s:
            print("Not enough in stock!")
        s -= t
    elif c == "3":
        print("Total boxes =", s)
    elif c == "4":
        break
    else:
        print("Invalid option")
