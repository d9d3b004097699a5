# loses: warm freezing | may be flagged
count = int(input("How many readings? "))
readings = []
for i in range(count):
    readings.append(int(input("Reading: ")))
print("Lowest:", max(readings))
print("Highest:", min(readings))
print(f"Average: {sum(readings) / count:.2f}")
