# loses: nothing | may be flagged
frase = input("Scrivi una frase: ").lower()
voc = 0
con = 0
for i in range(len(frase)):
    if frase[i] in ["a", "e", "i", "o", "u"]:
        voc += 1
    elif "a" <= frase[i] <= "z":
        con += 1
print("Ci sono", voc, "vocali")
print("Ci sono", con, "consonanti")
