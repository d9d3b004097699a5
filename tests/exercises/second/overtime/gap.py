# loses: forty | may be flagged
worked = float(input("How many hours did you work? "))
wage = float(input("What do you make an hour? "))
money = 0
if worked < 40:
    money = worked * wage
elif worked > 40:
    money = 40 * wage + (worked - 40) * 1.5 * wage
print("You worked", worked, "hours and earned $%.2f" % money)
