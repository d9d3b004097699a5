# loses: nothing | may be flagged
height = int(input("Enter the height: "))
if height < 1:
    print("Height must be positive")
else:
    for row in range(1, height + 1):
        print(" " * (height - row) + "*" * (2 * row - 1))
