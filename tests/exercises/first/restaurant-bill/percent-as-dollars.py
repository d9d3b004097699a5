# loses: alone shared | may be flagged
price = float(input("Enter the price: "))
tip = float(input("Enter the tip percentage: "))
guests = int(input("Enter the guests: "))
price = price + tip
print("You are tipping", format(tip, ".2f"))
print("Altogether it costs", format(price, ".2f"))
print("Everyone puts in", format(price / guests, ".2f"))
