# loses: exact | may be flagged
amount = int(input("Change to make: "))
q = d = n = 0
while amount > 25:
    amount -= 25
    q += 1
while amount > 10:
    amount -= 10
    d += 1
while amount >= 5:
    amount -= 5
    n += 1
print("You get", q, "quarters,", d, "dimes,", n, "nickels,", amount, "pennies")
