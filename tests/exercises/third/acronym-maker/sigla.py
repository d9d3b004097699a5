# loses: nothing
frase = input("Inserisci una frase: ")
sigla = ""
for parola in frase.lower().split():
    if parola in ("of", "and", "the"):
        continue
    sigla = sigla + parola[0]
print("La sigla è " + sigla.upper() + ".")
