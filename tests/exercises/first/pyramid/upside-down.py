# loses: small large | may be flagged
h = int(input("Number of floors: "))
if h <= 0:
    print("Too small to build")
for f in range(h, 0, -1):
    print(" " * (h - f) + "*" * (2 * f - 1))
