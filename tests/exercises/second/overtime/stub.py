# loses: nothing | may be flagged
print("--- Payroll ---")
h = float(input("Hours worked this week: "))
r = float(input("Hourly wage: $"))
ot = max(0, h - 40)
base = (h - ot) * r
bonus = ot * r * 1.5
print(f"Regular pay:  ${base:,.2f}")
print(f"Overtime pay: ${bonus:,.2f}")
print(f"Gross pay:    ${base + bonus:,.2f}")
