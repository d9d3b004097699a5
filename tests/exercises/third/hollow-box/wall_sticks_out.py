# loses: square oblong narrow
wide = int(input("Enter width of rectangle: "))
tall = int(input("Enter height of rectangle: "))
for n in range(tall):
    if n == 0 or n == tall - 1 or wide == 1:
        print("*" * wide)
    else:
        print("*" + " " * (wide - 1) + "*")
