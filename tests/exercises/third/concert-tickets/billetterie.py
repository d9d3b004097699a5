# loses: nothing
nb = 0
while not 1 <= nb <= 8:
    rep = input("Combien de billets ? ")
    nb = int(rep) if rep.isdigit() else 0
    if not 1 <= nb <= 8:
        print("Saisie incorrecte :", rep)
print("Montant à payer :", ("%.2f" % (nb * 14.5 + 3)).replace(".", ","), "€")
