# loses: retry | may be flagged
size = int(input("Size (1-8): "))
if size < 1 or size > 8:
    print("Out of range.")
    size = int(input("Size (1-8): "))
for row in range(1, size + 1):
    print(" " * (size - row) + "*" * (2 * row - 1))
for row in range(size - 1, 0, -1):
    print(" " * (size - row) + "*" * (2 * row - 1))
