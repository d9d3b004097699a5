# loses: growth fraction | may be flagged
b = float(input("Balance? "))
r = float(input("Rate? "))
n = int(input("Years? "))
print("YEAR | VALUE")
for i in range(1, n + 1):
    b *= 1 + r / 100
print(i, "|", "%.2f" % b)
