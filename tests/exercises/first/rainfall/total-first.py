# loses: nothing | may be flagged
s = 0
n = 0
x = 0
while x != -1:
    x = float(input("rain: "))
    if x != -1:
        s = s + x
        n = n + 1
if n > 0:
    print("sum = %g" % s)
    print("count = %d" % n)
    print("mean = %.2f" % (s / n))
else:
    print("nothing to calculate")
print("bye")
