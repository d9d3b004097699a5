# loses: nothing | may be flagged
total = 0
days = 0
rain = float(input("Rainfall (99999 to quit): "))
while rain != 99999:
    if rain >= 0:
        total += rain
        days += 1
    rain = float(input("Rainfall (99999 to quit): "))
if days == 0:
    print("No data entered.")
else:
    print("Valid days:", days)
    print(f"Average rainfall: {total / days:.2f}")
