# loses: doors
import math
largo = float(input("Largo: "))
ancho = float(input("Ancho: "))
alto = float(input("Alto: "))
puertas = int(input("Puertas: "))
area = 2 * (largo + ancho) * alto
if puertas > 0:
    area -= 2
botes = math.ceil(area / 12)
print("Superficie:", area, "m2")
print("Botes de pintura:", botes)
print("Precio:", round(botes * 17.95, 2))
