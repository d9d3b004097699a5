# loses: area doors cans exact
import math
print("Decorating calculator")
p = float(input("Long side: "))
q = float(input("Short side: "))
r = float(input("Ceiling height: "))
s = int(input("Doorways: "))
m2 = (p + q) * r - 2 * s
pots = math.ceil(m2 / 12)
print(f"There are {m2} square metres to cover.")
print(f"That is {pots} pots, or ${pots * 17.95:.2f}.")
