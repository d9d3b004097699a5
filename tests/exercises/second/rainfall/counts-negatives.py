# loses: negatives empty | may be flagged
n = 0
tot = 0.0
inches = float(input("First measurement: "))
while inches != 99999:
    if inches >= 0:
        tot = tot + inches
    n = n + 1
    inches = float(input("Next measurement: "))
if n == 0:
    print("No measurements!")
else:
    print("Days counted = %d" % n)
    print("Daily average = %.2f" % (tot / n))
