# loses: nothing
w = int(input("How wide should the box be? "))
h = int(input("How tall should the box be? "))
print(f"Here is your {w} by {h} box:")
for y in range(h):
    for x in range(w):
        if x == 0 or y == 0 or x == w - 1 or y == h - 1:
            print("*", end="")
        else:
            print(" ", end="")
    print()
