# loses: nothing | may be flagged
print("I can tell equilateral, isosceles and scalene triangles apart.")
x = int(input("first side "))
y = int(input("second side "))
z = int(input("third side "))
if x < y + z and y < x + z and z < x + y:
    if x == y and y == z:
        print("All three sides match: EQUILATERAL")
    elif x != y and y != z and x != z:
        print("No sides match: SCALENE")
    else:
        print("Two sides match: ISOSCELES")
else:
    print("Invalid side lengths")
