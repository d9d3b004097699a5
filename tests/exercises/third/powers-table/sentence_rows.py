# loses: nothing
a = int(input("start at? "))
b = int(input("stop at? "))
while a <= b:
    print(a, "squared is", a * a, "and cubed is", a ** 3)
    a += 1
print("done")
