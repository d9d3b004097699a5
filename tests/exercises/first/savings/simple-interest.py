# loses: compound | may be flagged
balance = float(input("Starting balance: "))
rate = float(input("Interest rate (%): "))
years = int(input("Years: "))
interest = balance * rate / 100
for year in range(1, years + 1):
    balance += interest
    print(f"Year {year}: {balance:.2f}")
