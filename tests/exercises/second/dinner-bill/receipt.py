# loses: nothing | may be flagged
sub = float(input("Enter the subtotal: "))
pc = float(input("Enter the gratuity rate: "))
guests = int(input("Enter the party size: "))
grat = sub * pc / 100
print("=" * 24)
print("%-14s%10.2f" % ("Subtotal", sub))
print("%-14s%10.2f" % ("Gratuity", grat))
print("-" * 24)
print("%-14s%10.2f" % ("Amount due", sub + grat))
print("%-14s%10.2f" % ("Per guest", (sub + grat) / guests))
print("=" * 24)
