# loses: summary fraction
tiempos = []
t = int(input("Tiempo de la vuelta: "))
while t > 0:
    tiempos.append(t)
    t = int(input("Tiempo de la vuelta: "))
if tiempos:
    print("Vueltas:", len(tiempos))
    print("La más rápida:", max(tiempos))
    print("Promedio:", sum(tiempos) / len(tiempos))
else:
    print("No hay vueltas")
