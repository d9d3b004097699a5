# loses: cap
import math
minutos = int(input("Minutos de estacionamiento: "))
total = 0
if minutos > 30:
    total = math.ceil(minutos / 60) * 2.5
print("Debe pagar", total, "pesos")
