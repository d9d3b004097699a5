# loses: nothing | may be flagged
s = 0
u = 0
rnd = 0
ans = 'y'
while ans != 'n':
    rnd += 1
    print('Round', rnd)
    a = int(input('your number: '))
    b = int(input('shoes guess: '))
    if a % b == 0 and b != 1 and b != a:
        print('yes', b, 'is a factor of', a)
        s = s + 1
    elif a % b == 0:
        print('thats too easy')
    else:
        print('no', b, 'is not a factor of', a)
    a = int(input('shoes number: '))
    b = int(input('your guess: '))
    if a % b == 0 and b != 1 and b != a:
        print('yes', b, 'is a factor of', a)
        u = u + 1
    elif a % b == 0:
        print('thats too easy')
    else:
        print('no', b, 'is not a factor of', a)
    print('the shoe has', s, 'points and you have', u)
    ans = input('keep playing? ')
if s > u: print('you lost to a shoe')
if s < u: print('you beat your shoe')
if s == u: print('nobody wins, its a tie')
