# loses: nothing | may be flagged
print("Welcome to the tip calculator!")
b = float(input("What was the total bill? $"))
t = int(input("How much would you like to tip? 10, 15, 20... "))
p = int(input("How many people are splitting it? "))
tip = b * (t / 100)
print()
print(f"A {t}% tip on ${b:.2f} is ${tip:.2f}, which makes ${b + tip:.2f}.")
print(f"Split {p} ways that is ${(b + tip) / p:.2f} per person.")
