# loses: nothing
frase = input("Escribe el mensaje: ")
paso = int(input("Desplazamiento: "))
letras = "abcdefghijklmnopqrstuvwxyz"
res = ""
for c in frase:
    if c.lower() in letras:
        n = letras[(letras.index(c.lower()) + paso) % 26]
        res += n.upper() if c.isupper() else n
    else:
        res += c
print("El mensaje cifrado es:", res)
print("¡Hasta luego!")
