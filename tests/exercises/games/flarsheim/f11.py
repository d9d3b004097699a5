# loses: nothing | may be flagged
def get(d):
    n = int(input("Your number / %d leaves: " % d))
    tries = 1
    while n < 0 or n > d - 1:
        tries += 1
        n = int(input("(attempt %d) Your number / %d leaves: " % (tries, d)))
    return n

print("RULES")
print("1. Think of a number from 1 to 100")
print("2. Tell me its remainders for 3, 5 and 7")
print("   (example: 23 leaves 2, 3 and 2)")
print("3. Be amazed")
c = "Y"
while c == "Y":
    t = get(3); f = get(5); s = get(7)
    guess = 1
    while not (guess % 3 == t and guess % 5 == f and guess % 7 == s):
        guess += 1
    print("Thinking", end="")
    for i in range(3):
        print(".", end="")
    print(" it's #%d!" % guess)
    c = input("Type Y to replay or N to stop: ").upper()
    while c != "Y" and c != "N":
        c = input("I said type Y or N: ").upper()
