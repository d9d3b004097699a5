# loses: range
while True:
    try:
        n = int(input("¿Cuántas entradas quiere? "))
        if 0 <= n <= 8:
            break
        print("Cantidad no válida")
    except ValueError:
        print("Escriba un número")
print("Importe total:", n * 14.5 + 3)
