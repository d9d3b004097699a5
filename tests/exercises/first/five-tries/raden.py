# loses: nothing | may be flagged
geheim = 63
beurt = 1
while beurt <= 5:
    gok = int(input("Raad het getal: "))
    if gok == geheim:
        break
    print("Te laag" if gok < geheim else "Te hoog")
    beurt += 1
if beurt <= 5:
    print("Goed geraden in", beurt, "beurten!")
else:
    print("Helaas, het getal was", geheim)
