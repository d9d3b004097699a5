# loses: middle boundary | may be flagged
score = int(input("Score: "))
if score >= 90:
    grade = "A"
if score >= 80:
    grade = "B"
if score >= 70:
    grade = "C"
if score >= 60:
    grade = "D"
else:
    grade = "F"
print("Grade:", grade)
