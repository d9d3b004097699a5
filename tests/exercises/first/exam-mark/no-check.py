# loses: validation | may be flagged
grade = int(input("Your grade: "))
if grade >= 50:
    print("You have passed the test")
else:
    print("You have failed the test")
