# loses: nothing
x = float(input("first length? "))
y = float(input("second length? "))
z = float(input("third length? "))
if 2 * max(x, y, z) >= x + y + z:
    print("impossible, one side is too long")
elif x == y and y == z:
    print("all three sides are equal")
elif x != y and y != z and x != z:
    print("all three sides are different")
else:
    print("exactly two sides are equal")
