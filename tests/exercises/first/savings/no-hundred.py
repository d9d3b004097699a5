# loses: oneyear compound | may be flagged
saved = float(input("Savings now: "))
growth = float(input("Interest in percent: "))
time = int(input("How long: "))
for k in range(1, time + 1):
    saved = saved * (1 + growth)
    print("End of year", k, "->", "%.2f" % saved)
