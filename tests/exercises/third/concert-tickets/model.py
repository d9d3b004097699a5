while True:
    text = input("How many tickets (1-8)? ")
    if text.isdigit() and 1 <= int(text) <= 8:
        break
    print("Please enter a whole number from 1 to 8.")
print(f"Total: ${int(text) * 14.5 + 3:.2f}")
