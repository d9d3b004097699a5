# loses: nothing
lo = int(input("Lowest number: "))
hi = int(input("Highest number: "))
bar = "+------+------+------+"
print(bar)
print("|    x |  x^2 |  x^3 |")
print(bar)
for x in range(lo, hi + 1):
    print("| %4d | %4d | %4d |" % (x, x * x, x * x * x))
print(bar)
