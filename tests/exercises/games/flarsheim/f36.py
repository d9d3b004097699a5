# loses: validate-5 validate-7 number | may be flagged
print('Welcome to the Flarsheim Guesser!')
game = 'Y'
while game == 'Y':
    print('Please think of a number between and including 1 and 100.')
    t = int(input('What is the remainder when your number is divided by 3 ? '))
    while t < 0 or t > 2:
        print('The value entered must be 0, 1 or 2')
        t = int(input('What is the remainder when your number is divided by 3 ? '))
    f = int(input('What is the remainder when your number is divided by 5 ? '))
    while t < 0 or t > 4:
        print('The value entered must be 0 to 4')
        f = int(input('What is the remainder when your number is divided by 5 ? '))
    s = int(input('What is the remainder when your number is divided by 7 ? '))
    while t < 0 or t > 6:
        print('The value entered must be 0 to 6')
        s = int(input('What is the remainder when your number is divided by 7 ? '))
    for i in range(1, 101):
        if i % 3 == t and i % 5 == f:
            print('Your number was', i)
            print('How amazing is that?')
            break
    game = input('Do you want to play again? Y to continue, N to quit ==> ').upper()
    while game != 'Y' and game != 'N':
        game = input('Y or N only ==> ').upper()
