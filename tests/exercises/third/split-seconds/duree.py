# loses: nothing
n = int(input("Entrez une durée en secondes : "))
h = n // 3600
n = n - h * 3600
m = n // 60
n = n - m * 60
print(f"Résultat : {h} h {m} min {n} s")
print("Au revoir !")
