# loses: nothing
def ask():
    s = input("Enter ticket quantity: ")
    if s.isdigit() and 0 < int(s) < 9:
        return int(s)
    print("INVALID QUANTITY")
    return ask()

q = ask()
print(f"Tickets  {q} x 14.50 = {q * 14.5:.2f}")
print("Booking fee  3.00")
print(f"Grand total  {q * 14.5 + 3:.2f}")
