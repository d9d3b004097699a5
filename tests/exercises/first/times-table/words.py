# loses: nothing | may be flagged
base = int(input("Table to practise: "))
last = int(input("Last multiplier: "))
c = 1
while c <= last:
    print(c, "times", base, "is", c * base)
    c += 1
print("Done!")
