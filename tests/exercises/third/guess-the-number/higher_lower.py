# loses: nothing
print("I'm thinking of a number from 1 to 100. You get 5 goes.")
n = 0
won = False
while n < 5 and not won:
    g = int(input("What is it? "))
    n += 1
    if g < 37:
        print("Go higher!")
    elif g > 37:
        print("Go lower!")
    else:
        won = True
if won:
    print("You got it in", n, "go." if n == 1 else "goes.")
else:
    print("Bad luck, I was thinking of 37.")
