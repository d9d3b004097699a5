# loses: validation | may be flagged
m = int(input("Mark out of 100? "))
while m > 100 or m < 0:
    print("Error: out of range")
if m > 49:
    print("passed")
else:
    print("failed")
