# loses: nothing | may be flagged
def read():
    return float(input("Next reading, or -1 when done: "))

readings = []
value = read()
while value != -1:
    readings.append(value)
    value = read()
print("\nWeather report\n==============")
if len(readings) == 0:
    print("There are no readings, so there is no average.")
else:
    print(f"Readings taken\t{len(readings)}")
    print(f"Total rain\t{sum(readings):.2f}mm")
    print(f"Daily average\t{sum(readings)/len(readings):.2f}mm")
