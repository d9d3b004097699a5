# loses: usual onerow unusual | may be flagged
x = int(input("Choose a number: "))
y = int(input("Choose how many lines: "))
print("Here is your table:")
for z in range(y):
    print(x, "*", z, "=", x * z)
