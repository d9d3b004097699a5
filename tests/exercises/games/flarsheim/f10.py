# loses: nothing | may be flagged
keep_playing = True
print('Welcome to the Flarsheim Guesser!')

while keep_playing == True:

    print('Please think of a number between and including 1 and 100.')

    while True:
        rem3 = int(input('Enter the remainder when divided by 3 (0-2): '))
        if rem3 in (0,1,2):
            break
    print('Remainder of 3:', rem3)
    while True:
        rem5 = int(input('Enter the remainder when divided by 5 (0-4): '))
        if rem5 in (0,1,2,3,4):
            break
    print('Remainder of 5:', rem5)
    while True:
        rem7 = int(input('Enter the remainder when divided by 7 (0-6): '))
        if rem7 in (0,1,2,3,4,5,6):
            break
    print('Remainder of 7:', rem7)

    found = [i for i in range(1,101) if i%3==rem3 and i%5==rem5 and i%7==rem7]
    print('Your number was', found)
    print('How amazing is that?')

    while True:
        yn = input('Play again?(Y/N)')
        if yn in ('Y','y'):
            print('Great, here we go again!')
            break
        if yn in ('N','n'):
            keep_playing = False
            break
        print(yn, 'is not an option')
