# loses: ending | may be flagged
print("Factor fight!\n")
def go(who):
    x = int(input("Number for " + who + " to factor: "))
    y = int(input("Guess from " + who + ": "))
    if x % y != 0:
        print(y, "is not a factor of", x)
        return 0
    elif y == x or y == 1:
        print(y, "is too easy, no points")
        return 0
    else:
        print(y, "is a factor of", x)
        return 1
a = b = 0
c = "y"
while c == "y":
    a += go("the shoe")
    b += go("you")
    print("SCORE  shoe", a, "- you", b)
    c = input("More? y/n ")
if b > a:
    print("You won the game!")
else:
    print("You lost the game.")
