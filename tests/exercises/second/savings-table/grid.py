# loses: nothing | may be flagged
amt = float(input("Principal: "))
apr = float(input("APR: ")) / 100
term = int(input("Term: "))
print("+----+----------+------------+")
print("| Yr | Interest |      Total |")
print("+----+----------+------------+")
for y in range(term):
    gain = amt * apr
    amt += gain
    print("| %2d | %8.2f | %10.2f |" % (y + 1, gain, amt))
print("+----+----------+------------+")
