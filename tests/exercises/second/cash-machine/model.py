balance = 100.0
while True:
    print("1) Deposit  2) Withdraw  3) Balance  4) Quit")
    choice = input("Choice: ")
    if choice == "1":
        balance += float(input("Amount: "))
    elif choice == "2":
        amount = float(input("Amount: "))
        if amount > balance:
            print("Insufficient funds.")
        else:
            balance -= amount
    elif choice == "3":
        print(f"Balance: ${balance:.2f}")
    elif choice == "4":
        break
    else:
        print("Invalid choice.")
print("Goodbye.")
