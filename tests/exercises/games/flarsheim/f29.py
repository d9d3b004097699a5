# loses: number | may be flagged
def prompt(k):
    x = int(input("What's the remainder if you divide it by " + str(k) + "?\n"))
    while x < 0 or x >= k:
        x = int(input("That can't be right, check your math.\n"))
    return x

print("Let me guess your number! It has to be from 1 to 100.")
yes = True
while yes:
    three = prompt(3)
    five = prompt(5)
    seven = prompt(7)
    for i in range(1, 101):
        if i % 3 == three and i % 5 == five and i % 7 == seven:
            secret = i
    print("Your number was", i)
    print("Pretty amazing, huh?")
    w = input("Shall we play again? (Y/N)\n").upper()
    while w not in ["Y", "N"]:
        w = input("Shall we play again? (Y/N)\n").upper()
    yes = w == "Y"
