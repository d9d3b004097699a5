# loses: nothing | may be flagged
count = int(input("How many readings? "))
readings = []
for i in range(count):
    readings.append(int(input("Reading " + str(i + 1) + ": ")))
print("Lowest reading:", min(readings))
print("Highest reading:", max(readings))
print(f"Average: {sum(readings) / count:.2f}")
