bill = float(input("Bill amount: "))
percent = int(input("Tip percent: "))
people = int(input("Number of people: "))
tip = bill * percent / 100
total = bill + tip
print(f"Tip: ${tip:.2f}")
print(f"Total: ${total:.2f}")
print(f"Each person pays: ${total / people:.2f}")
