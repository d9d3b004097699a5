# loses: square oblong
en = int(input("Genişlik: "))
boy = int(input("Yükseklik: "))
for i in range(boy):
    for j in range(en):
        if i == 0 or i == boy - 1 or j >= 0 or j == en - 1:
            print("*", end="")
        else:
            print(" ", end="")
    print()
print("Çizim bitti")
