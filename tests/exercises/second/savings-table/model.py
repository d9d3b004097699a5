balance = float(input("Starting amount: "))
rate = float(input("Interest rate (%): "))
years = int(input("Years: "))
print("Year    Balance")
for year in range(1, years + 1):
    balance += balance * rate / 100
    print(f"{year:4} {balance:10.2f}")
