# loses: mixed exact | may be flagged
cents = int(input("Cents: "))
quarters = cents // 25
dimes = cents // 10
cents = cents % 10
nickels = cents // 5
pennies = cents % 5
print("Quarters:", quarters)
print("Dimes:", dimes)
print("Nickels:", nickels)
print("Pennies:", pennies)
