# loses: nothing | may be flagged
horas = float(input("Horas trabajadas: "))
tarifa = float(input("Precio por hora: "))
sueldo = horas * tarifa
if horas > 40:
    sueldo += (horas - 40) * tarifa * 0.5
print("Por", horas, "horas te corresponden", round(sueldo, 2), "euros")
