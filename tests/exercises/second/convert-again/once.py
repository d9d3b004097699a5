# loses: again | may be flagged
again = "y"
while again == "y":
    degrees = float(input("Temperature: "))
    unit = input("Unit (C/F): ")
    if unit == "C":
        print(f"{degrees * 9 / 5 + 32:.1f} F")
    else:
        print(f"{(degrees - 32) * 5 / 9:.1f} C")
    again = input("Again (y/n)? ").upper()
print("Goodbye.")
