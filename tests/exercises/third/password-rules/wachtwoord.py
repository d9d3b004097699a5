# loses: nothing
w = input("Kies een wachtwoord: ")
cijfer = [t for t in w if t.isdigit()]
hoofd = [t for t in w if t.isupper()]
if len(w) >= 8 and cijfer and hoofd:
    print("Het wachtwoord is geldig")
else:
    print("Het wachtwoord is ongeldig")
print("Tot ziens")
