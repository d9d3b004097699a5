# loses: nothing | may be flagged
print("Tip Calculator")
print("Enter the check:")
check = float(input())
print("Enter the percentage:")
pct = int(input())
print("Enter the size of the party:")
party = int(input())
tip = check * pct / 100
print(f"A {pct}% tip comes to ${tip:.2f}")
print(f"With the tip you owe ${check + tip:.2f}")
print(f"Split {party} ways that is ${(check + tip) / party:.2f}")
