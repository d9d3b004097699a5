# loses: others
satz = input("Klartext: ")
v = int(input("Verschiebung: "))
klein = "abcdefghijklmnopqrstuvwxyz"
geheim = ""
for z in satz:
    abc = klein.upper() if z.isupper() else klein
    geheim += abc[(abc.index(z) + v) % 26]
print("Geheimtext:", geheim)
