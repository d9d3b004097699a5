# loses: regular forty | may be flagged
h = float(input("Hours: "))
w = float(input("Wage: "))
total = h * w
if h > 40:
    total = total + (h - 40) * w * 0.5
    print("Your paycheck is", round(total, 2))
