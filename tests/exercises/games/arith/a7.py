# loses: rounding | may be flagged
import operator
ops = {'+': operator.add, '-': operator.sub, '*': operator.mul, '/': operator.truediv}
c = 'y'
while c == 'y':
    print('-' * 20)
    l = float(input('First operand: '))
    o = input('Operator: ')
    r = float(input('Second operand: '))
    g = float(input('Result? '))
    v = ops[o](l, r)
    print(l, o, r, '=', v)
    if v == g:
        print('So your guess was right.')
    else:
        print('So your guess was wrong.')
    c = input('Continue (y/n)? ')
