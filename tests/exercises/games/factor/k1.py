# loses: nothing | may be flagged
def judge(n, f):
    if n % f != 0:
        print("Nope, %d is not a factor of %d." % (f, n))
        return 0
    if f == 1 or f == n:
        print("Sorry, %d is a factor of %d, but it's too easy." % (f, n))
        return 0
    print("Yes, %d is indeed a factor of %d." % (f, n))
    return 1

shoe = 0
me = 0
go = "y"
while go == "y":
    n = int(input("Pick a number: "))
    shoe += judge(n, int(input("Now let your shoe guess a factor: ")))
    n = int(input("Now let your shoe pick a number: "))
    me += judge(n, int(input("And you pick a factor: ")))
    go = input("Score is %d for your shoe, %d for you.  Keep playing? " % (shoe, me))

if shoe > me:
    print("You have lost the game to your shoe.")
elif me > shoe:
    print("You have won the game against your shoe.")
else:
    print("It's a tie.")
