# loses: number validate-5 | may be flagged
print('-'*50)
print('Welcome to the Flarsheim Guesser!')
print('-'*50)
flag = 'Y'
while flag == 'Y':
    print('Please think of a number between and including 1 and 100.')
    r3 = int(input('Remainder when divided by 3: '))
    while r3 < 0 or r3 > 2:
        r3 = int(input('Invalid. Remainder when divided by 3: '))
    r5 = int(input('Remainder when divided by 5: '))
    while r5 < 0 and r5 > 4:
        r5 = int(input('Invalid. Remainder when divided by 5: '))
    r7 = int(input('Remainder when divided by 7: '))
    while r7 < 0 or r7 > 6:
        r7 = int(input('Invalid. Remainder when divided by 7: '))
    count = 0
    found = False
    while not found and count <= 105:
        if count % 3 == r3 and count % 5 == r5 and count % 7 == r7:
            found = True
        count += 1
    print('Your number was', count)
    print('How amazing is that?')
    flag = input('Play again (Y/N): ').upper()
    while flag != 'Y' and flag != 'N':
        flag = input('Y or N: ').upper()
