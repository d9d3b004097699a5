# loses: nothing | may be flagged
p = float(input("How much do you deposit? "))
r = float(input("What is the yearly rate? "))
t = int(input("For how many years? "))
print("Year |    Balance")
print("-----+-----------")
for i in range(1, t + 1):
    print(f"{i:4} | ${p * (1 + r / 100) ** i:9,.2f}")
