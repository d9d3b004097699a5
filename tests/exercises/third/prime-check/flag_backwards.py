# loses: prime composite square small
number = int(input("Please enter an integer: "))
found = number < 2
for d in range(2, number):
    if number % d == 0:
        found = True
if found:
    print("The number", number, "is a prime.")
else:
    print("The number", number, "is not a prime.")
