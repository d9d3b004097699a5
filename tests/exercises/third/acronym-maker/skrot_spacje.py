# loses: spaces
zdanie = input("Podaj nazwę: ")
skrot = ""
for s in zdanie.upper().split(" "):
    if s not in ("OF", "AND", "THE"):
        skrot += s[0]
print("Skrót:", skrot)
