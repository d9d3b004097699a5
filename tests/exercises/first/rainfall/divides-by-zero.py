# loses: nodata | may be flagged
amounts = []
a = float(input("How much rain? "))
while a != -1:
    amounts.append(a)
    a = float(input("How much rain? "))
avg = sum(amounts) / len(amounts)
print("Number of days", len(amounts))
print("All the rain together", sum(amounts))
print("Average rain", round(avg, 2))
