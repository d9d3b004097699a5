# loses: low | may be flagged
s = int(input("Type your exam result: "))
if s in range(90, 101):
    g = "A"
elif s in range(80, 90):
    g = "B"
elif s in range(70, 80):
    g = "C"
elif s in range(60, 70):
    g = "D"
elif s in range(0, 59):
    g = "F"
print(s, "->", g)
