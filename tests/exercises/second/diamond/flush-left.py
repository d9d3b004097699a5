# loses: shape limits retry? | may be flagged
num = int(input("Diamond size please: "))
while num < 1 or num > 8:
    num = int(input("No, 1 to 8 please: "))
stars = 1
for i in range(2 * num - 1):
    print("*" * stars)
    if i < num - 1:
        stars += 2
    else:
        stars -= 2
