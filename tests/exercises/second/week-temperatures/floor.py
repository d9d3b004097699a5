# loses: warm freezing | may be flagged
count = int(input("How many readings? "))
readings = []
for i in range(count):
    readings.append(int(input("Reading: ")))
print("Lowest:", min(readings))
print("Highest:", max(readings))
print(f"Average: {sum(readings) // count:.2f}")
