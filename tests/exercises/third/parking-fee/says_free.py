# loses: nothing
t = int(input("time in minutes: "))
if t < 31:
    print("Parking is free, nothing to pay")
elif t > 420:
    print("You reached the daily maximum, pay $18")
else:
    h = t // 60
    if t % 60 != 0:
        h += 1
    print("Please pay $%.2f" % (h * 2.5))
