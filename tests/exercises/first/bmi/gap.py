# loses: normal | may be flagged
kilos = float(input("Kilos: "))
metres = float(input("Metres: "))
bmi = round(kilos / metres**2, 1)
print("Body mass index =", bmi)
if bmi < 18.5:
    print("Underweight!")
elif 18.5 < bmi < 25:
    print("Normal!")
elif 25 <= bmi < 30:
    print("Overweight!")
elif bmi >= 30:
    print("Obese!")
