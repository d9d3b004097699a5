# loses: ordinary fourth century four-hundred | may be flagged
year = int(input("Year: "))
if not (year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)):
    print(year, "is a leap year.")
else:
    print(year, "is not a leap year.")
