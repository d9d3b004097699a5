# loses: nothing
b = int(input("Larghezza: "))
a = int(input("Altezza: "))
print("Ecco il rettangolo:")
for i in range(a):
    riga = ""
    for j in range(b):
        riga += " " if 0 < i < a - 1 and 0 < j < b - 1 else "*"
    print(riga)
