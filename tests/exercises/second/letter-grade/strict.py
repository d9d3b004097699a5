# loses: boundary | may be flagged
score = int(input("Score: "))
if score > 90:
    grade = "A"
elif score > 80:
    grade = "B"
elif score > 70:
    grade = "C"
elif score > 60:
    grade = "D"
else:
    grade = "F"
print("Grade:", grade)
