# loses: freezing | may be flagged
amount = int(input("Amount of values: "))
big = 0
small = 1000
total = 0
for i in range(amount):
    x = int(input("Value #%d: " % (i + 1)))
    total += x
    if x > big:
        big = x
    if x < small:
        small = x
print("Smallest is", small)
print("Biggest is", big)
print("Mean is", round(total / amount, 2))
