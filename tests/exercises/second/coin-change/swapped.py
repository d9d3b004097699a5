# loses: exact small | may be flagged
cents = int(input("Cents: "))
quarters = cents // 25
cents = cents % 25
dimes = cents // 10
cents = cents % 10
nickels = cents // 5
pennies = cents % 5
print("Quarters:", quarters)
print("Dimes:", nickels)
print("Nickels:", dimes)
print("Pennies:", pennies)
