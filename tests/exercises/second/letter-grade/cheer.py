# loses: nothing | may be flagged
mark = float(input("What did you get on the test (0-100)? "))
if mark < 60:
    print("You got an F. Better study!")
elif mark < 70:
    print("You got a D.")
elif mark < 80:
    print("You got a C.")
elif mark < 90:
    print("You got a B, nice.")
else:
    print("You got an A, excellent!")
