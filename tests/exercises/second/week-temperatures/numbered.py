# loses: nothing | may be flagged
days = int(input("Number of days: "))
t = []
for d in range(1, days + 1):
    t.append(float(input(f"Temperature on day {d}: ")))
print()
print(f"The coldest day was {min(t)} degrees")
print(f"The warmest day was {max(t)} degrees")
print(f"On average it was {round(sum(t) / len(t), 2)} degrees")
