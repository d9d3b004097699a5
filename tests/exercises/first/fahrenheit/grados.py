# loses: nothing | may be flagged
def convertir(f):
    return (f - 32) * 5 / 9

grados = float(input("Ingrese los grados Fahrenheit: "))
print("Equivale a %.1f °C" % convertir(grados))
