# loses: nothing
L = float(input("Enter L: "))
W = float(input("Enter W: "))
H = float(input("Enter H: "))
D = int(input("Enter number of doors: "))
walls = 2 * (L + W) * H
net = walls - 2 * D
cans = int(net // 12)
if net % 12 > 0:
    cans += 1
print("Room:", L, "x", W, "x", H)
print("Walls", walls, "minus doors", 2 * D, "leaves", net)
print(cans, "cans at $17.95 each = $" + str(round(cans * 17.95, 2)))
