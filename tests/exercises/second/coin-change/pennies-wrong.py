# loses: mixed small | may be flagged
total = int(input("Type the cents here: "))
print(total // 25, "quarters")
print(total % 25 // 10, "dimes")
print(total % 25 % 10 // 5, "nickels")
print(total % 25 % 10, "pennies")
