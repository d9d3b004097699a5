# loses: equilateral | may be flagged
one = int(input("Enter side one: "))
two = int(input("Enter side two: "))
three = int(input("Enter side three: "))
if one + two <= three or two + three <= one or one + three <= two:
    print("Those sides do not form a triangle")
elif one == two or two == three or one == three:
    print("Your triangle is isosceles")
elif one == two and two == three:
    print("Your triangle is equilateral")
else:
    print("Your triangle is scalene")
