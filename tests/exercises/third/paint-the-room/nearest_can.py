# loses: cans
a = float(input("Length of room: "))
b = float(input("Width of room: "))
c = float(input("Height of room: "))
d = int(input("Doors in room: "))
size = 2 * c * (a + b) - 2 * d
need = round(size / 12)
print("Wall area is", size)
print("You need", need, "cans")
print("It costs", round(need * 17.95, 2))
