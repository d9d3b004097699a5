# loses: validate-3 validate-5 validate-7 yes-no | may be flagged
print("Hi! I'm going to read your mind :)")
print("Think of a number between 1 and 100")
again = "Y"
while again == "Y" or again == "y":

    x = int(input("divide by 3, whats the remainder? "))
    while x > 2:
        x = int(input("too big! "))

    y = int(input("divide by 5, whats the remainder? "))
    while y > 4:
        y = int(input("too big! "))

    z = int(input("divide by 7, whats the remainder? "))
    while z > 6:
        z = int(input("too big! "))

    for i in range(1,101):
        if i%3==x and i%5==y and i%7==z:
            print("You picked " + str(i) + " :)")

    again = input("wanna play again? (Y/N) ")
