# loses: nothing | may be flagged
print("I am thinking of a number from 1 to 100. You get 5 tries.")
tries = 0
won = False
while tries < 5 and not won:
    g = int(input("Your try: "))
    tries += 1
    if g < 63:
        print("Go higher!")
    elif g > 63:
        print("Go lower!")
    else:
        won = True
if won:
    print("You win! Tries used:", tries)
else:
    print("You lose! It was 63")
