# loses: warm | may be flagged
deg = int(input("How hot is it (F)? "))
ans = (deg - 32) * 5 / 9
print("In Celsius it is {:.1f}".format(ans))
