# loses: validate-7 | may be flagged
print('Welcome to the Flarsheim Guesser!\n')
run = True
while run:
    print('Please think of a number between and including 1 and 100.\n')
    d3 = int(input('What is the remainder when your number is divided by 3 ? '))
    while d3 not in range(0, 3):
        d3 = int(input('The value entered must be 0, 1 or 2 ==> '))
    d5 = int(input('What is the remainder when your number is divided by 5 ? '))
    while d5 not in range(0, 5):
        d5 = int(input('The value entered must be 0 thru 4 ==> '))
    d7 = int(input('What is the remainder when your number is divided by 7 ? '))
    while d7 not in range(0, 8):
        d7 = int(input('The value entered must be 0 thru 7 ==> '))
    for v in range(1, 101):
        if v % 3 == d3 and v % 5 == d5 and v % 7 == d7:
            print('Your number was', v, '\nHow amazing is that?\n')
    while True:
        a = input('Do you want to play again? Y to continue, N to quit ==> ')
        if a == 'N' or a == 'n':
            run = False
            break
        elif a == 'Y' or a == 'y':
            break
