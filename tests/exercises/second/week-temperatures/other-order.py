# loses: nothing | may be flagged
print("Weather stats")
k = int(input("How many temperatures do you have? "))
hi = lo = None
s = 0
for i in range(k):
    v = int(input("Next one: "))
    s += v
    if hi is None or v > hi: hi = v
    if lo is None or v < lo: lo = v
print("Average temperature: %.2f C" % (s / k))
print("Highest temperature: %d C" % hi)
print("Lowest temperature: %d C" % lo)
