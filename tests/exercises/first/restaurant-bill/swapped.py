# loses: alone shared notip | may be flagged
bill = float(input("Bill amount: "))
percent = int(input("Tip percent: "))
people = int(input("Number of people: "))
tip = bill * percent / 100
total = bill + tip
print(f"Tip: ${total:.2f}")
print(f"Total: ${tip:.2f}")
print(f"Each person pays: ${total / people:.2f}")
