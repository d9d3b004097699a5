# loses: too-easy | may be flagged
def check(number, guess):
    if guess == 1:
        print("Sorry,", guess, "is a factor of", str(number) + ", but it's too easy.")
    elif number % guess == 0:
        print("Yes,", guess, "is indeed a factor of", str(number) + ".")
        return True
    else:
        print("Nope,", guess, "is not a factor of", str(number) + ".")
    return False
shoeScore = myScore = 0
while True:
    if check(int(input("Pick a number: ")), int(input("Now let your shoe guess a factor: "))):
        shoeScore += 1
    if check(int(input("Now let your shoe pick a number: ")), int(input("And you pick a factor: "))):
        myScore += 1
    print("Score is", shoeScore, "for your shoe,", myScore, "for you.", end="  ")
    if input("Keep playing? ") == "n":
        break
if shoeScore > myScore:
    print("You have lost the game to your shoe.")
elif shoeScore == myScore:
    print("Tie game.")
else:
    print("You won!")
