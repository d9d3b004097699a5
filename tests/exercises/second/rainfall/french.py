# loses: nothing | may be flagged
print("Pluviometre")
somme = 0
jours = 0
while True:
    p = float(input("Pluie du jour (99999 pour finir) : "))
    if p == 99999:
        break
    if p >= 0:
        somme += p
        jours += 1
if jours == 0:
    print("Aucune mesure")
else:
    print("Nombre de jours :", jours)
    print("Moyenne :", round(somme / jours, 2), "mm")
