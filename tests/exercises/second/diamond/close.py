# loses: nothing | may be flagged
size = int(input("Size (1 to 8): "))
while size < 1 or size > 8:
    print("That is out of range!")
    size = int(input("Size (1 to 8): "))
for row in range(1, size + 1):
    print(" " * (size - row) + "*" * (2 * row - 1))
for row in range(size - 1, 0, -1):
    print(" " * (size - row) + "*" * (2 * row - 1))
