from decimal import Decimal

print("=== Shoe Duel, part 1 ===")
count = 1
while True:
    print(f"Round {count}")
    a = Decimal(input("Number 1: "))
    b = Decimal(input("Number 2: "))
    answer = Decimal(input(f"What is {a} + {b}? "))
    if answer == a + b:
        print("That's right!")
    else:
        print(f"Wrong, it is {a + b}.")
    if input("Try another sum (y/n)? ").lower() == "n":
        break
    count += 1
print("Bye!")
