# loses: composite square
n = int(input("Podaj liczbę: "))
pierwsza = n > 1
for i in range(2, n):
    if n % i == 0:
        pierwsza = False
    break
if pierwsza:
    print("To jest liczba pierwsza")
else:
    print("To nie jest liczba pierwsza")
