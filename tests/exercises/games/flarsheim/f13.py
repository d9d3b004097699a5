# loses: number | may be flagged
# Program 3 - Flarsheim
def rem(n):
    r = int(input(f'What is the remainder when your number is divided by {n} ?'))
    while r < 0 or r >= n:
        print(f'The value entered must be between 0 and {n-1}')
        r = int(input(f'What is the remainder when your number is divided by {n} ?'))
    return r
print('Welcome to the Flarsheim Guesser!')
p = 'Y'
while p == 'Y':
    print('\nPlease think of a number between and including 1 and 100.\n')
    a, b, c = rem(3), rem(5), rem(7)
    for i in range(1, 100):
        if i % 3 == a and i % 5 == b and i % 7 == c:
            print('Your number was', i)
            print('How amazing is that?')
    p = input('Do you want to play again? Y to continue, N to quit ==> ').upper()
    while p not in ('Y', 'N'):
        p = input('Do you want to play again? Y to continue, N to quit ==> ').upper()
