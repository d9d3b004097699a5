# loses: nothing | may be flagged
balance = float(input("Starting balance: "))
rate = float(input("Interest rate (%): "))
years = int(input("Number of years: "))
for year in range(1, years + 1):
    balance += balance * rate / 100
    print(f"Year {year}: ${balance:.2f}")
