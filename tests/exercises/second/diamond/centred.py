# loses: nothing | may be flagged
print("Diamond drawer")
while True:
    n = int(input("How big should it be? "))
    if 1 <= n <= 8:
        break
    print("Please pick between 1 and 8")
print("Here is your diamond of size", n)
print()
for i in range(-n + 1, n):
    print(("*" * (2 * (n - abs(i)) - 1)).center(2 * n - 1))
