# loses: nothing | may be flagged
size = int(input("size? "))
if size < 1:
    print(size, "is not a valid size")
else:
    stars = 1
    gap = size - 1
    while gap >= 0:
        print(gap * " " + stars * "*")
        stars += 2
        gap -= 1
    print("Finished.")
