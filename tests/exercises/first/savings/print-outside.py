# loses: compound nointerest | may be flagged
amt = float(input("Enter the principal: "))
rt = float(input("Enter the rate: "))
yrs = int(input("Enter the years: "))
for j in range(1, yrs + 1):
    amt *= 1 + rt / 100
print(f"Balance in year {j} is {amt:.2f}")
