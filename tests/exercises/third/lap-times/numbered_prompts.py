# loses: nothing
times = []
t = int(input("Time for lap 1: "))
while t > 0:
    times.append(t)
    t = int(input(f"Time for lap {len(times) + 1}: "))
if len(times) == 0:
    print("You didn't run at all!")
else:
    mean = sum(times) / len(times)
    print(f"You ran {len(times)} laps, best {min(times)}s, averaging {mean:.2f}s.")
