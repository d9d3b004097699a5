# loses: ordinary leap century fourhundred | may be flagged
yr = int(input("Type in the year: "))
if yr % 4 or (yr % 100 == 0 and yr % 400):
    print("Yes, that one is a leap year")
else:
    print("No, that one is not a leap year")
