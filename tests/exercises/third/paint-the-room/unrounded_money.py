# loses: nothing
x = float(input("length: "))
y = float(input("width: "))
z = float(input("height: "))
n = int(input("doors: "))
surface = (x + y) * 2 * z - n * 2
cans = 0
while cans * 12 < surface:
    cans += 1
print("surface", surface)
print("cans", cans)
print("price", cans * 17.95)
