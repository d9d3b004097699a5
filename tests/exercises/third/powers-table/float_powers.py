# loses: nothing
import math
s = int(input("Enter the first value: "))
e = int(input("Enter the last value: "))
print()
print("NUMBER    SQUARED   CUBED")
for i in range(s, e + 1):
    print(f"{i:<10}{math.pow(i, 2):<10}{math.pow(i, 3)}")
