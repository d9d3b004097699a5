# loses: nothing | may be flagged
kg = float(input("How much do you weigh in kilos? "))
m = float(input("How tall are you in metres? "))
index = kg / (m * m)
if index >= 30:
    word = "obese"
elif index >= 25:
    word = "overweight"
elif index >= 18.5:
    word = "a normal weight"
else:
    word = "underweight"
print("You are " + word + " because your body mass index is " + str(round(index, 2)) + ".")
