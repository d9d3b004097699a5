stock = 20
while True:
    print("1) Add  2) Remove  3) Show  4) Quit")
    choice = input("Choice: ")
    if choice == "1":
        stock += int(input("Boxes to add: "))
    elif choice == "2":
        n = int(input("Boxes to remove: "))
        if n > stock:
            print("Not enough boxes.")
        else:
            stock -= n
    elif choice == "3":
        print("In stock:", stock)
    elif choice == "4":
        print("Goodbye.")
        break
    else:
        print("Unknown choice.")
