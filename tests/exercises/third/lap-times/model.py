laps = []
while True:
    t = int(input("Lap time in seconds (0 or less to finish): "))
    if t <= 0:
        break
    laps.append(t)
if laps:
    print("Laps:", len(laps))
    print("Fastest:", min(laps))
    print(f"Average: {sum(laps) / len(laps):.1f}")
else:
    print("No laps recorded.")
