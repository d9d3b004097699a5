# loses: nothing
print("Equilateral, isosceles or scalene? Let's find out!")
p = int(input("A = "))
q = int(input("B = "))
r = int(input("C = "))
if p + q > r and q + r > p and p + r > q:
    print("The triangle is valid.")
    if p == q == r:
        print("Type: equilateral")
    elif p in (q, r) or q == r:
        print("Type: isosceles")
    else:
        print("Type: scalene")
else:
    print("The triangle is invalid.")
print("Bye")
