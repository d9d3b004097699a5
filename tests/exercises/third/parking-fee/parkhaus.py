# loses: nothing
dauer = int(input("Parkdauer in Minuten: "))
preis = 0
if dauer > 30:
    while dauer > 0 and preis < 18:
        preis += 2.5
        dauer -= 60
preis = min(preis, 18)
print("Zu zahlen:", f"{preis:.2f}".replace(".", ","), "Euro")
