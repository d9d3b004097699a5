# loses: nothing | may be flagged
print("Exam checker - you need 50 points")
while True:
    pts = int(input("Points: "))
    if pts > 100:
        print(pts, "is too high, the maximum is 100")
    elif pts < 0:
        print(pts, "is too low, the minimum is 0")
    else:
        break
print("Result for", pts, "points:", "PASS" if pts >= 50 else "FAIL")
