# loses: nothing | may be flagged
score = int(input("What did you get on the exam? "))
while not 0 <= score <= 100:
    score = int(input("That can't be right, try again: "))
if score < 50:
    print("Sorry, you failed.")
else:
    print("Congratulations, you passed!")
