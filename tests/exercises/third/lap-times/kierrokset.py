# loses: nothing
ajat = []
while True:
    aika = int(input("Kierrosaika (0 lopettaa): "))
    if aika < 1:
        break
    ajat.append(aika)
if not ajat:
    print("Ei kierroksia.")
else:
    print("Kierroksia", len(ajat))
    print("Nopein", min(ajat), "s")
    print("Keskiarvo", round(sum(ajat) / len(ajat), 1), "s")
