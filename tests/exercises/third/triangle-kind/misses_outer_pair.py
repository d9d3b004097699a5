# loses: two
a = int(input("Enter side one: "))
b = int(input("Enter side two: "))
c = int(input("Enter side three: "))
if a + b <= c or a + c <= b or b + c <= a:
    kind = "no triangle at all"
elif a == b and b == c:
    kind = "an equilateral triangle"
elif a == b or b == c:
    kind = "an isosceles triangle"
else:
    kind = "a scalene triangle"
print(f"Sides {a}, {b} and {c} make {kind}.")
