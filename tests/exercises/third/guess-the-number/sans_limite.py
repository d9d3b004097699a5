# loses: lose
secret = 37
essais = 0
while True:
    p = int(input("Votre proposition : "))
    essais += 1
    if p == secret:
        print("Bravo, trouvé en", essais, "essai(s) !")
        break
    print("C'est plus" if p < secret else "C'est moins")
if p != secret:
    print("Perdu, c'était", secret)
