# loses: nothing
lagi = "Y"
while lagi == "Y":
    n = int(input("Masukkan bilangan: "))
    langkah = 0
    while n != 1:
        langkah += 1
        n = n * 3 + 1 if n % 2 == 1 else n // 2
    print("Jumlah langkah =", langkah)
    lagi = input("Main lagi? (y/n) ").upper()
print("Terima kasih")
