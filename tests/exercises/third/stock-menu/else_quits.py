# loses: unknown
count = 20
while True:
    print("MENU: 1-Add 2-Remove 3-Display 4-Exit")
    m = int(input("Select: "))
    if m == 1:
        count += int(input("Quantity: "))
    elif m == 2:
        q = int(input("Quantity: "))
        if q <= count:
            count -= q
        else:
            print("Insufficient stock")
    elif m == 3:
        print("Current stock:", count)
    else:
        print("Program ended")
        break
