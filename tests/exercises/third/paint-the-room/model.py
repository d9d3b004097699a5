import math
length = float(input("Room length (m): "))
width = float(input("Room width (m): "))
height = float(input("Wall height (m): "))
doors = int(input("Doors: "))
area = 2 * (length + width) * height - 2 * doors
cans = math.ceil(area / 12)
print(f"Area to paint: {area:.1f} square metres")
print("Cans:", cans)
print(f"Cost: ${cans * 17.95:.2f}")
