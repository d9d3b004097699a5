# loses: overtime | may be flagged
hours = float(input("Enter hours: "))
rate = float(input("Enter rate: "))
if hours > 40:
    pay = hours * rate * 1.5
else:
    pay = hours * rate
print(f"Pay: {pay:.2f}")
