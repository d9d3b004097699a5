# loses: ties | may be flagged
a = int(input("a: "))
b = int(input("b: "))
c = int(input("c: "))
d = int(input("d: "))
if a > b and a > c and a > d:
    top = a
elif b > a and b > c and b > d:
    top = b
elif c > a and c > b and c > d:
    top = c
else:
    top = d
print("minimum", min(a, b, c, d))
print("maximum", top)
