# loses: nothing | may be flagged
h = 0
while h not in range(1, 9):
    h = int(input("Height: "))
for r in range(2 * h - 1):
    gap = abs(h - 1 - r)
    for j in range(gap):
        print(" ", end="")
    for j in range(2 * (h - gap) - 1):
        print("*", end="")
    print()
