# loses: nothing | may be flagged
print("*** Health check ***")
w = float(input("Your weight: "))
h = float(input("Your height: "))
b = w / h / h
print("At", w, "kg and", h, "m your BMI is", round(b, 1))
if b < 18.5:
    print("You are under weight.")
if b >= 18.5 and b < 25:
    print("You are in the healthy range, well done!")
if b >= 25 and b < 30:
    print("You are over weight.")
if b >= 30:
    print("You are obese, please see a doctor.")
