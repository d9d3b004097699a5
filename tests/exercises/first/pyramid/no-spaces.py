# loses: small large | may be flagged
height = int(input("Height: "))
if height < 1:
    print("The height must be positive.")
else:
    for row in range(1, height + 1):
        print("*" * (2 * row - 1))
