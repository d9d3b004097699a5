# loses: nothing
import math
print("*** CITY GARAGE - OPEN 24 HOURS ***")
m = int(input("How many minutes did you stay? "))
cost = math.ceil(m / 60) * 2.5
if m <= 30:
    cost = 0.0
if cost > 18:
    cost = 18.0
print("For", m, "minutes you owe", cost, "dollars.")
print("Drive safely!")
