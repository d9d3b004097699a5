"""The teacher's solution: says whether a year was a leap year."""

import calendar

again = "y"
while again == "y":
    year = int(input("Year? "))
    while year < 1583:
        print("The year must be 1583 or later.")
        year = int(input("Year? "))
    if calendar.isleap(year):
        print(f"{year} was a leap year; February had 29 days.")
    else:
        print(f"{year} was not a leap year; February had 28 days.")
    again = input("Another? ")
