# loses: nothing | may be flagged
p = float(input("How much are you investing? "))
r = float(input("At what yearly percent? "))
n = int(input("For how long? "))
for i in range(1, n + 1):
    print(f"After year {i} you have ${p * (1 + r / 100) ** i:,.2f}")
print("Happy saving!")
