# loses: verdict | may be flagged
shoe = 0
human = 0
play = "y"
while play == "y":
    num = int(input("Pick a number: "))
    g = int(input("Now let your shoe guess a factor: "))
    if g == 1 or g == num:
        print("Sorry, {} is a factor of {}, but it's too easy.".format(g, num))
    elif num % g == 0:
        print("Yes, {} is indeed a factor of {}.".format(g, num))
        shoe += 1
    else:
        print("Nope, {} is not a factor of {}.".format(g, num))

    num2 = int(input("Now let your shoe pick a number: "))
    g2 = int(input("And you pick a factor: "))
    if g2 == 1 or g2 == num2:
        print("Sorry, {} is a factor of {}, but it's too easy.".format(g2, num2))
    elif num % g2 == 0:
        print("Yes, {} is indeed a factor of {}.".format(g2, num2))
        human += 1
    else:
        print("Nope, {} is not a factor of {}.".format(g2, num2))
    play = input("Score is {} for your shoe, {} for you.  Keep playing? ".format(shoe, human))
if shoe > human:
    print("You have lost the game to your shoe.")
elif shoe < human:
    print("You have won the game.")
else:
    print("The game is a draw.")
