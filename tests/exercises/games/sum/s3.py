# loses: nothing | may be flagged
def turn():
    n1 = float(input("num 1 > "))
    n2 = float(input("num 2 > "))
    s = float(input("their total > "))
    if round(n1+n2, 8) == round(s, 8):
        print("You got it :)")
    else:
        print("Nope :(")
turn()
while input("keep going? y/n > ") == "y":
    turn()
