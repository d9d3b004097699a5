# loses: free
import math
mins = int(input("Enter minutes: "))
if mins < 30:
    price = 0
else:
    price = min(18, math.ceil(mins / 60) * 2.5)
print("Your ticket costs", price)
