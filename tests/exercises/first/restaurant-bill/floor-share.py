# loses: alone shared notip | may be flagged
cost = float(input("Cost of dinner: "))
tip_rate = int(input("Tip (%): "))
friends = int(input("Friends: "))
tip = cost * tip_rate / 100
full = cost + tip
share = full // friends
print("tip =", round(tip, 2))
print("full price =", round(full, 2))
print("your share =", share)
