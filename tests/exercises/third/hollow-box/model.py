width = int(input("Width: "))
height = int(input("Height: "))
for row in range(height):
    if row in (0, height - 1) or width <= 2:
        print("*" * width)
    else:
        print("*" + " " * (width - 2) + "*")
