# loses: hourly
x = int(input("minutes? "))
print("First 30 minutes free, otherwise 2.50 an hour, 18.00 at most")
if x <= 30:
    c = 0
else:
    c = (x // 60 + 1) * 2.5
if c >= 18:
    c = 18
print("charge = {:.2f}".format(c))
