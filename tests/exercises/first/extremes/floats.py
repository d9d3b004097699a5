# loses: nothing | may be flagged
low = high = float(input("Enter a value: "))
count = 1
while count < 4:
    v = float(input("Enter another value: "))
    if v < low:
        low = v
    if v > high:
        high = v
    count += 1
print("Your values go from", low, "up to", high)
