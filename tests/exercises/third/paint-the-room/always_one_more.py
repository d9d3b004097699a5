# loses: doors? exact
ln = float(input("length in metres? "))
wd = float(input("width in metres? "))
ht = float(input("height in metres? "))
dr = int(input("door count? "))
sq = 2 * ln * ht + 2 * wd * ht - dr * 2
tins = int(sq / 12) + 1
print("AREA: %.1f  TINS: %d  TOTAL: $%.2f" % (sq, tins, tins * 17.95))
