total = 0
days = 0
rain = float(input("Rainfall in mm (-1 to stop): "))
while rain != -1:
    total += rain
    days += 1
    rain = float(input("Rainfall in mm (-1 to stop): "))
if days == 0:
    print("No data.")
else:
    print("Days:", days)
    print(f"Total: {total:.1f} mm")
    print(f"Average: {total / days:.2f} mm")
