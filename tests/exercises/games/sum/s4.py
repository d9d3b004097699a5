# loses: rounding | may be flagged
print("Shoe math")
print()
c = 'y'
while c != 'n':
    first = float(input('Give me a number: '))
    second = float(input('Give me another number: '))
    total = first + second
    if float(input('Guess the sum: ')) == total:
        print('Right!')
    else:
        print('Wrong!')
    c = input('Another? ')
