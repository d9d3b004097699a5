# loses: nothing | may be flagged
import calendar
year = int(input("enter a year: "))
print("Leap year?", calendar.isleap(year))
