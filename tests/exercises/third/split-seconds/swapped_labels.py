# loses: short minutes hours long
value = int(input("Type the seconds: "))
a = value // 3600
b = value % 60
c = value % 3600 // 60
print("HOURS", a)
print("MINUTES", b)
print("SECONDS", c)
