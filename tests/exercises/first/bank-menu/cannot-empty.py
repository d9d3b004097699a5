# loses: withdraw | may be flagged
balance = 100
while True:
    print("1. Deposit  2. Withdraw  3. Balance  4. Quit")
    choice = input("Choice: ")
    if choice == "1":
        balance += int(input("Amount: "))
    elif choice == "2":
        amount = int(input("Amount: "))
        if amount >= balance:
            print("Insufficient funds.")
        else:
            balance -= amount
    elif choice == "3":
        print("Balance:", balance)
    elif choice == "4":
        break
    else:
        print("Invalid choice.")
print("Goodbye.")
