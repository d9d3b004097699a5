# loses: isosceles scalene | may be flagged
print("Triangle sorter")
A = float(input("A = "))
B = float(input("B = "))
C = float(input("C = "))
if A + B > C and A + C > B and B + C > A:
    if A == B == C:
        t = "equilateral"
    elif A == B or A == C or B == C:
        t = "scalene"
    else:
        t = "isosceles"
    print("Type:", t)
else:
    print("Impossible triangle")
