# loses: no-tip | may be flagged
print("TIP HELPER")
check = float(input("Check: "))
pct = float(input("Percentage: "))
heads = int(input("Heads: "))
if pct > 0:
    tip = check * pct / 100
print("tip = {:.2f}  total = {:.2f}  each = {:.2f}".format(tip, check + tip, (check + tip) / heads))
