# loses: twos | may be flagged
import random
go = 1
while go == 1:
    Min = int(input("Min: "))
    Max = int(input("Max: "))
    Dir = input("Direction (up/down): ")
    r = range(Min, Max+1)
    if Dir == "down":
        r = reversed(r)
    for i in r:
        if i % 5 == 0:
            print(str(i) + " five golden rings!")
        elif i % 3 == 0:
            for t in range(0, i+1, 3):
                print(t, end=' ')
            print('')
        elif i % 2 == 0:
            for t in range(Min, i+1, 2):
                print(t, end=' ')
            print('')
    q = input("Would you like to play again (Y or y for Yes)? ")
    if q.upper() == "Y":
        go = random.randrange(2)
        if go == 1:
            print("Ok, here we go...")
        else:
            print("Sorry, I'm too tired to play again...")
    else:
        print("Thanks for playing!")
        go = 0
