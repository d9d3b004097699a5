# loses: nothing | may be flagged
b = float(input("bill "))
t = int(input("tip "))
p = int(input("people "))
tip = round(b*t/100, 2)
tot = round(b+tip, 2)
print("The tip is", tip, "dollars so the total is", tot, "dollars, which is", round(tot/p, 2), "each.")
