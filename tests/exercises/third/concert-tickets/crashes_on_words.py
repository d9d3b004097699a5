# loses: text
n = int(input("Tickets: "))
while n < 1 or n > 8:
    print("Out of range, enter it again")
    n = int(input("Tickets: "))
print("Order of %d accepted. Cost: %.2f" % (n, n * 14.5 + 3))
