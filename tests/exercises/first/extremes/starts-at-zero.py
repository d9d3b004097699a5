# loses: negative | may be flagged
big = 0
small = 999999
for n in range(4):
    x = int(input("Type a number: "))
    if x > big:
        big = x
    if x < small:
        small = x
print("Lowest was", small)
print("Highest was", big)
