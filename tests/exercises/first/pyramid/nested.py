# loses: nothing | may be flagged
print("Pyramid builder")
rows = int(input("Rows: "))
print()
if rows <= 0:
    print("Error! Enter 1 or more.")
for i in range(rows):
    for j in range(rows - i - 1):
        print(" ", end="")
    for j in range(2 * i + 1):
        print("*", end="")
    print()
