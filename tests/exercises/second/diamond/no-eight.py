# loses: limits | may be flagged
s = int(input("Enter a size from 1 to 8: "))
while s not in range(1, 8):
    print("Invalid size")
    s = int(input("Enter a size from 1 to 8: "))
for i in list(range(s)) + list(range(s - 2, -1, -1)):
    print(" " * (s - 1 - i) + "*" * (2 * i + 1))
