# loses: growth fraction | may be flagged
start = float(input("Initial savings: $"))
interest = float(input("Annual interest in percent: "))
length = int(input("Years to save: "))
now = start
for k in range(1, length + 1):
    now = now + start * interest / 100
    print("Year " + str(k) + ": $" + format(now, ".2f"))
