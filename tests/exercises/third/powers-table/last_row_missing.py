# loses: rows start negative single
a = int(input("Begin: "))
b = int(input("End: "))
print("Powers from", a, "to", b)
for i in range(a, b):
    print(i, i ** 2, i ** 3)
