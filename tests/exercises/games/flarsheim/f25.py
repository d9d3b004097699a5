# loses: number yes-no | may be flagged
def getnum(d):
    while True:
        n = int(input("Enter remainder (dividing by {}): ".format(d)))
        if n < 0:
            print("No negatives")
        elif n >= d:
            print("Too high")
        else:
            return n

print("WELCOME TO FLARSHEIM'S TENT")
x = ""
while x != "N":
    print("Think of a number between 1 and 100...")
    a = getnum(3)
    b = getnum(5)
    c = getnum(7)
    for i in range(1, 101):
        if i % 3 == a and i % 5 == b or i % 7 == c:
            answer = i
    print("Your number is...")
    print(answer)
    x = input("Enter Y to play again or N to leave the tent ").upper()
