# loses: nothing | may be flagged
s = c = 0
v = float(input("? "))
while v != 99999:
    if not v < 0:
        s, c = s + v, c + 1
    v = float(input("? "))
if c > 0:
    print("count", c)
    print("avg", s / c)
else:
    print("no valid readings")
