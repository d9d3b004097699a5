# loses: nothing
data = []
v = int(input("Next lap: "))
while v > 0:
    print("Saved", v, "seconds")
    data += [v]
    v = int(input("Next lap: "))
try:
    avg = sum(data) / len(data)
    print("Count =", len(data), "/ Best =", sorted(data)[0], "/ Avg = %g" % avg)
except ZeroDivisionError:
    print("0 laps, so there is no average")
print("Good training!")
