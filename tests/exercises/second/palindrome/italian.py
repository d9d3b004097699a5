# loses: nothing | may be flagged
frase = input("Scrivi una frase: ")
l = [c for c in frase.lower() if c.isalpha()]
if l == list(reversed(l)):
    print("La frase e' palindroma")
else:
    print("La frase non e' palindroma")
