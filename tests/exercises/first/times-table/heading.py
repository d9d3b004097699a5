# loses: nothing | may be flagged
num = int(input("Enter a number: "))
limit = int(input("Up to: "))
print("Multiplication table of", num)
print("=" * 20)
for k in range(1, limit + 1):
    print("%3d * %2d = %4d" % (num, k, num * k))
