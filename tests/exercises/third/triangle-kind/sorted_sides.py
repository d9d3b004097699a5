# loses: nothing
sides = []
for i in range(3):
    sides.append(int(input(f"Length of side {i + 1}: ")))
print("You entered", sides)
sides.sort()
if sides[0] + sides[1] <= sides[2]:
    print("These lengths can't be joined up.")
else:
    print("This one is", ["EQUILATERAL", "ISOSCELES", "SCALENE"][len(set(sides)) - 1])
