# loses: nothing | may be flagged
print("Schaltjahr-Rechner")
jahr = int(input("Bitte Jahreszahl eingeben: "))
schalt = False
if jahr % 4 == 0:
    schalt = True
if jahr % 100 == 0:
    schalt = False
if jahr % 400 == 0:
    schalt = True
if schalt:
    print(f"Das Jahr {jahr} ist ein Schaltjahr.")
else:
    print(f"Das Jahr {jahr} ist kein Schaltjahr.")
