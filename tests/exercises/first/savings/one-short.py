# loses: oneyear compound nointerest | may be flagged
balance = float(input("Starting balance: "))
rate = float(input("Interest rate (%): "))
years = int(input("Years: "))
for year in range(1, years):
    balance += balance * rate / 100
    print(f"Year {year}: {balance:.2f}")
