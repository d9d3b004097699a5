# loses: nothing | may be flagged
print("CHANGE MAKER")
x = int(input("amount: "))
for coin in (25, 10, 5, 1):
    count = 0
    while x >= coin:
        x -= coin
        count += 1
    print(f"{coin}c coins x {count}")
