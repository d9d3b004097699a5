# loses: nothing | may be flagged
print('Bienvenido al gran Flarsheim')
otra = 'Y'
while otra == 'Y':
    print('Piensa un numero del 1 al 100')
    restos = {}
    for d in (3, 5, 7):
        restos[d] = int(input(f'Resto al dividir entre {d}: '))
        while not 0 <= restos[d] < d:
            print('Ese resto no es posible')
            restos[d] = int(input('Escribe otro: '))
    for n in range(1, 101):
        if all(n % d == restos[d] for d in restos):
            print(f'Tu numero es el {n}. Increible, no?')
    otra = input('Jugar otra vez? (Y/N): ').upper()
    while otra not in ('Y', 'N'):
        otra = input('Solo Y o N: ').upper()
print('Adios')
