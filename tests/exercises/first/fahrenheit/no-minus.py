# loses: freezing negative | may be flagged
print("F to C")
f = float(input("F = "))
if f > 32:
    diff = f - 32
else:
    diff = 32 - f
print("C =", round(diff * 5 / 9, 1))
