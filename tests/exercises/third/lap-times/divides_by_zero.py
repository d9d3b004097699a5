# loses: empty
all_laps = []
lap = int(input("Enter lap time: "))
while lap > 0:
    all_laps.append(lap)
    lap = int(input("Enter lap time: "))
average = sum(all_laps) / len(all_laps)
print("Number of laps is", len(all_laps))
print("The fastest lap is", min(all_laps))
print("The average lap is", average)
