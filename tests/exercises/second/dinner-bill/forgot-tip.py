# loses: alone shared | may be flagged
price = float(input("How much was the food? "))
pct = float(input("What percent do you tip? "))
friends = int(input("How many of you? "))
extra = price * pct / 100
print("Leave a tip of $" + format(extra, ".2f"))
print("The whole check is $" + format(price + extra, ".2f"))
print("Your share is $" + format(price / friends, ".2f"))
