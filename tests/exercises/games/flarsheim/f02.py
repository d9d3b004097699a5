# loses: nothing | may be flagged
def getRem(d):
    x = int(input("Divide it by " + str(d) + ". What is left over? "))
    while x not in range(d):
        x = int(input("Hmm, " + str(x) + " can't be. Pick from 0-" + str(d-1) + ": "))
    return x

print("*" * 44)
print("*   THE GREAT AND POWERFUL FLARSHEIM 3000  *")
print("*" * 44)
while True:
    print("\nHold a number from 1 to 100 in your mind...\n")
    a = getRem(3)
    b = getRem(5)
    c = getRem(7)
    print("So your remainders are", a, b, "and", c)
    for i in range(1,101):
        if (i%3, i%5, i%7) == (a,b,c):
            print("The mists are clearing... I see " + str(i) + "!!!")
    ans = input("One more? (Y/N) ")
    while ans not in ("Y", "N"):
        ans = input("Just Y or N please: ")
    if ans == "N":
        break
print("Flarsheim bids you farewell")
