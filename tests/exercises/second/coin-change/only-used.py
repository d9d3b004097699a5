# loses: nothing | may be flagged
left = int(input("Enter an amount from 1 to 99: "))
print("Give the customer:")
for value, one, many in [(25, "quarter", "quarters"), (10, "dime", "dimes"), (5, "nickel", "nickels"), (1, "penny", "pennies")]:
    k = left // value
    left -= k * value
    if k == 1:
        print(" ", k, one)
    elif k > 1:
        print(" ", k, many)
