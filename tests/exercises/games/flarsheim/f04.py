# loses: nothing | may be flagged
#lab 3
def ask(n):
    while True:
        try:
            v = int(input('number mod %d = ' % n))
        except ValueError:
            print('digits only')
            continue
        if 0 <= v < n:
            print('ok, got %d' % v)
            return v
        print('out of range')

def main():
    print('Pick a secret number (1 to 100)')
    x = (70*ask(3) + 21*ask(5) + 15*ask(7)) % 105
    if x < 1 or x > 100:
        print('You made a mistake somewhere, nothing fits.')
    else:
        print('%d is the one you picked. Amazing right?' % x)
    again()

def again():
    s = input('again [Y/N]: ')
    if s == 'Y' or s == 'y':
        main()
    elif s == 'N' or s == 'n':
        print('bye')
    else:
        again()

main()
