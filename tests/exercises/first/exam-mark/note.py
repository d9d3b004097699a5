# loses: nothing | may be flagged
ok = False
while not ok:
    note = int(input("Entrez la note sur 100 : "))
    if note in range(101):
        ok = True
    else:
        print("Note incorrecte, recommencez.")
if note >= 50:
    print("Vous êtes admis.")
else:
    print("Vous êtes recalé.")
