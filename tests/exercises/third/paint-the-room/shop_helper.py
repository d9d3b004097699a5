# loses: nothing
from math import ceil
print("Paint shop helper (1 tin covers 12 m2)")
l = float(input("How long is the room? "))
w = float(input("How wide? "))
h = float(input("How high? "))
d = int(input("How many doors? "))
a = l * h * 2 + w * h * 2 - d * 2
print(f"Buy {ceil(a / 12)} tins for your {a:g} m2 of wall.")
print(f"You will spend {ceil(a / 12) * 17.95:.2f} dollars.")
