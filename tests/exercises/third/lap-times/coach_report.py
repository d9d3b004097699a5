# loses: nothing
print("Type each time, then 0 to stop.")
n = 0
total = 0
best = None
while True:
    x = float(input("> "))
    if x <= 0:
        break
    n += 1
    total += x
    if best is None or x < best:
        best = x
print("=== COACH REPORT ===")
if n > 0:
    print("mean time    ", total / n)
    print("quickest lap ", best)
    print("laps counted ", n)
else:
    print("nothing to report")
