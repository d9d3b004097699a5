# loses: century | may be flagged
year = int(input("Year: "))
if year % 4 == 0:
    print(year, "is a leap year.")
else:
    print(year, "is not a leap year.")
