# loses: nothing | may be flagged
def menu():
    return input("[1] Deposit [2] Withdraw [3] Check [4] Exit\nWhat now? ")

account = 100
while True:
    pick = menu()
    if pick == "4":
        print("Thank you for banking with us.")
        break
    if pick == "1":
        account += int(input("Sum to add: "))
        print("New balance:", account, "EUR")
    elif pick == "2":
        out = int(input("Sum to remove: "))
        if out > account:
            print("Transaction declined.")
        else:
            account -= out
            print("New balance:", account, "EUR")
    elif pick == "3":
        print("Current balance:", account, "EUR")
    else:
        print("Please choose 1, 2, 3 or 4.")
