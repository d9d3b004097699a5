# loses: negatives empty | may be flagged
total = 0
days = 0
rain = float(input("Rainfall (99999 to stop): "))
while rain != 99999:
    if rain >= 0:
        total += rain
        days += 1
        rain = float(input("Rainfall (99999 to stop): "))
if days == 0:
    print("No data.")
else:
    print("Valid days:", days)
    print(f"Average: {total / days:.2f}")
