# loses: start negative single
debut = int(input("Début : "))
fin = int(input("Fin : "))
print("nombre ; carré ; cube")
for n in range(1, fin + 1):
    print(n, ";", n * n, ";", n * n * n)
