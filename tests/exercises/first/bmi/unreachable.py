# loses: obese | may be flagged
w = float(input("Enter weight: "))
h = float(input("Enter height: "))
score = w / (h * h)
print("Your score is", round(score, 1))
if score < 18.5:
    print("That means you are underweight")
elif score < 25:
    print("That means you are normal")
elif score >= 25:
    print("That means you are overweight")
elif score >= 30:
    print("That means you are obese")
