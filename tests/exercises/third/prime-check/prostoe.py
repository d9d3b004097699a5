# loses: nothing
n = int(input("Введите число: "))
ok = n > 1
d = 2
while d * d <= n:
    if n % d == 0:
        ok = False
    d += 1
if ok:
    print("Число", n, "простое")
else:
    print("Число", n, "не является простым")
