# loses: yes-no | may be flagged
def check(top):
    n = int(input('remainder when divided by %s: ' % top))
    while n >= top or n < 0:
        n = int(input('bad value, remainder when divided by %s: ' % top))
    return n

user = 'y'
while user == 'y':
    print('think of a number from 1 to 100')
    r1 = check(3)
    r2 = check(5)
    r3 = check(7)
    for i in range(1, 101):
        if i % 3 == r1 and i % 5 == r2 and i % 7 == r3:
            print('your number is', i)
    user = input('play again? (y/n) ')
    while user != 'y' and user != 'n':
        user = input('please type y or n ')
