# loses: boundary low | may be flagged
pts = int(input("Points earned: "))
if pts >= 90:
    print("That is an A")
elif pts >= 80:
    print("That is a B")
elif pts >= 70:
    print("That is a C")
else:
    print("That is an F")
