# loses: nothing | may be flagged
money = float(input("Amount: "))
percent = float(input("Percent: "))
n = int(input("Number of years: "))
y = 0
while y < n:
    y += 1
    money = money * (1 + percent / 100)
    print("After", y, "year(s) you have", round(money, 2))
print("You end up with", round(money, 2), "in the bank.")
