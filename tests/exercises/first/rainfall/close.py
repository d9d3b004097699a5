# loses: nothing | may be flagged
total = 0
days = 0
rain = float(input("Rainfall in mm (-1 to quit): "))
while rain != -1:
    total += rain
    days += 1
    rain = float(input("Rainfall in mm (-1 to quit): "))
if days == 0:
    print("No data entered.")
else:
    print("Days:", days)
    print(f"Total rainfall: {total:.1f} mm")
    print(f"Average: {total / days:.2f} mm")
