# loses: nothing | may be flagged
again = 'y'
while again == 'y':
    a = float(input('Give me a number: '))
    op = input('Give me an operator: ')
    b = float(input('Give me another number: '))
    g = float(input('Guess the result: '))
    if op == '+':
        r = a + b
    elif op == '-':
        r = a - b
    elif op == '*':
        r = a * b
    elif op == '/':
        r = a / b

    if abs(r - g) < 1e-6:
        print('Right!')
    else:
        print('Wrong!')
    again = input('Another? ')
