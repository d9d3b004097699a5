# loses: refused | may be flagged
height = int(input("Height: "))
if height < 0:
    print("The height must be positive.")
else:
    for row in range(1, height + 1):
        print(" " * (height - row) + "*" * (2 * row - 1))
