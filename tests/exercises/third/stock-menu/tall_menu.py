# loses: nothing
boxes = 20
op = 0
while op != 4:
    print("\nWAREHOUSE\n1. Delivery\n2. Shipment\n3. Count\n4. Exit")
    op = int(input("Pick an option (1-4): "))
    if op == 1:
        boxes += int(input("How many came in? "))
        print("Delivery saved.")
    elif op == 2:
        out = int(input("How many go out? "))
        if out <= boxes:
            boxes -= out
            print("Shipment saved.")
        else:
            print("Sorry, we don't have that many.")
    elif op == 3:
        print("We have", boxes, "boxes right now.")
    elif op != 4:
        print(op, "is not on the menu!")
print("Closing the warehouse.")
