# loses: nothing | may be flagged
########################################################################
##
## CS 101 Lab
## Program #3
##
## PROBLEM : guess the number from its remainders
## ERROR HANDLING: remainders have to be in range
##
########################################################################

print('Welcome to the Flarsheim Guesser!')
play = 'Y'
while play == 'Y':
    print()
    print('Please think of a number between and including 1 and 100.')
    print()
    r3 = int(input('What is the remainder when your number is divided by 3 ?'))
    while r3 < 0 or r3 >= 3:
        if r3 < 0:
            print('The value entered must be 0 or greater')
        else:
            print('The value entered must be less than 3')
        r3 = int(input('What is the remainder when your number is divided by 3 ?'))
    print()
    r5 = int(input('What is the remainder when your number is divided by 5 ?'))
    while r5 < 0 or r5 >= 5:
        if r5 < 0:
            print('The value entered must be 0 or greater')
        else:
            print('The value entered must be less than 5')
        r5 = int(input('What is the remainder when your number is divided by 5 ?'))
    print()
    r7 = int(input('What is the remainder when your number is divided by 7 ?'))
    while r7 < 0 or r7 >= 7:
        if r7 < 0:
            print('The value entered must be 0 or greater')
        else:
            print('The value entered must be less than 7')
        r7 = int(input('What is the remainder when your number is divided by 7 ?'))

    for n in range(1, 101):
        if n % 3 == r3 and n % 5 == r5 and n % 7 == r7:
            print('Your number was', n)
            print('How amazing is that?\n')
    play = ''
    while play != 'Y' and play != 'N':
        play = input('Do you want to play again? Y to continue, N to quit  ==> ').upper()
