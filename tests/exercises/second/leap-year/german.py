# loses: nothing | may be flagged
print("Schaltjahr-Rechner")
jahr = int(input("Bitte ein Jahr eingeben: "))
if (jahr % 4 == 0 and jahr % 100 != 0) or jahr % 400 == 0:
    print(f"{jahr} ist ein Schaltjahr")
else:
    print(f"{jahr} ist kein Schaltjahr")
