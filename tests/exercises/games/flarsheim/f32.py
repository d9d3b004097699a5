# loses: yes-no | may be flagged
def inp(d):
    r = int(input('What is the remainder when your number is divided by {} ?'.format(d)))
    while not (0 <= r <= d-1):
        print('The value entered must be from 0 to', d-1)
        r = int(input('What is the remainder when your number is divided by {} ?'.format(d)))
    return r
print('Welcome to the Flarsheim Guesser!')
while True:
    print('Please think of a number between and including 1 and 100.')
    i3 = inp(3)
    i5 = inp(5)
    i7 = inp(7)
    for j in range(1,101):
        if j%3 == i3 and j%5 == i5 and j%7 == i7:
            print('Your number was',j)
    e = input('Do you want to play again? Y to continue, N to quit ==>').upper()
    if e == 'Y':
        continue
    elif e == 'N':
        break
    else:
        print('You must enter Y or N')
        input('Do you want to play again? Y to continue, N to quit ==>')
