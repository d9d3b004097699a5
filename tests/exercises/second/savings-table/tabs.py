# loses: nothing | may be flagged
money = float(input("deposit "))
pc = float(input("percent "))
t = int(input("years "))
y = 1
print("year\tmoney")
while y <= t:
    money = money * (1 + pc / 100)
    print(y, round(money, 2), sep="\t")
    y += 1
