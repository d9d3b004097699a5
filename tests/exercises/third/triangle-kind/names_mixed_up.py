# loses: two none
one = int(input("1st side: "))
two = int(input("2nd side: "))
three = int(input("3rd side: "))
different = len({one, two, three})
if max(one, two, three) * 2 >= one + two + three:
    print("That is not a triangle!")
elif different == 1:
    print("It's equilateral!")
elif different == 3:
    print("It's isosceles!")
else:
    print("It's scalene!")
