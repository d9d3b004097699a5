# loses: add
bestand = 20
while True:
    print("1 Einlagern, 2 Entnehmen, 3 Anzeigen, 4 Ende")
    wahl = input("Ihre Wahl: ")
    if wahl == "1":
        bestand = +int(input("Anzahl: "))
    elif wahl == "2":
        n = int(input("Anzahl: "))
        if n > bestand:
            print("Nicht genug Kisten")
        else:
            bestand -= n
    elif wahl == "3":
        print("Bestand:", bestand, "Kisten")
    elif wahl == "4":
        print("Tschüss")
        break
    else:
        print("Ungültige Eingabe")
