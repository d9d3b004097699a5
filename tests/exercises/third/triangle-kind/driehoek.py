# loses: nothing
a = int(input("Eerste zijde: "))
b = int(input("Tweede zijde: "))
c = int(input("Derde zijde: "))
if a < b + c and b < a + c and c < a + b:
    if a == b == c:
        print("De driehoek is gelijkzijdig.")
    elif a == b or a == c or b == c:
        print("De driehoek is gelijkbenig.")
    else:
        print("De driehoek is ongelijkzijdig.")
else:
    print("Dit is geen driehoek.")
