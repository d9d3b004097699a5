"""A student's solution, in other words, that forgets about centuries."""

while True:
    year = int(input("Please enter a year: "))
    if year < 1583:
        print("Too early!")
        continue
    if year % 4 == 0:
        print("Leap year! Days in February: 29")
    else:
        print("Not a leap year. Days in February: 28")
    if input("Try another (y/n)? ") != "y":
        break
