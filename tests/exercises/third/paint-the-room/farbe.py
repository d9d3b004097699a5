# loses: nothing
import math
a = float(input("Länge: "))
b = float(input("Breite: "))
h = float(input("Höhe: "))
t = int(input("Anzahl der Türen: "))
f = 2 * h * (a + b) - 2 * t
e = math.ceil(f / 12)
print(f"Fläche: {f:.2f} m², Eimer: {e}, Kosten: {e * 17.95:.2f} EUR")
