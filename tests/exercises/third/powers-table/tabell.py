# loses: nothing
start = int(input("Första talet: "))
slut = int(input("Sista talet: "))
print("Tabell från", start, "till", slut)
print("Tal\tKvadrat\tKub")
for t in range(start, slut + 1):
    print(t, t ** 2, t ** 3, sep="\t")
