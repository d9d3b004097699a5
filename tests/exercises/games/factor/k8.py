# loses: too-easy ending | may be flagged
# shoe game, ran out of time
sp = 0
yp = 0
while True:
    n = int(input("Enter a number: "))
    f = int(input("Shoe, enter a factor: "))
    if n % f == 0:
        print("Yes that is a factor")
        sp += 1
    else:
        print("No that is not a factor")
    n = int(input("Shoe, enter a number: "))
    f = int(input("Enter a factor: "))
    if n % f == 0:
        print("Yes that is a factor")
        yp += 1
    else:
        print("No that is not a factor")
    print("Shoe:", sp)
    print("You:", yp)
    if input("Keep playing? (y/n) ") == "n":
        print("Goodbye")
        break
