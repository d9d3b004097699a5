# loses: nothing | may be flagged
p = int(input("Zijde 1: "))
q = int(input("Zijde 2: "))
r = int(input("Zijde 3: "))
p, q, r = sorted([p, q, r])
if p + q <= r:
    print("Dit is geen driehoek")
elif p == r:
    print("De driehoek is gelijkzijdig")
elif p == q or q == r:
    print("De driehoek is gelijkbenig")
else:
    print("De driehoek is ongelijkzijdig")
