# loses: validate-3 validate-5 validate-7 | may be flagged
print("$$$ Flarsheim's Fortune Booth $$$")
def rem(d):
    r = int(input("Remainder by " + str(d) + " please: "))
    if r < 0 or r >= d:
        print("You are cheating! I refuse to go on.")
        quit()
    return r
while True:
    print("Have a number between 1 and 100 ready.")
    a = rem(3)
    b = rem(5)
    c = rem(7)
    for n in range(1, 101):
        if n % 3 == a and n % 5 == b and n % 7 == c:
            print("The spirits whisper", n)
    k = input("Another fortune? Y/N ").upper()
    while k != "Y" and k != "N":
        k = input("Speak up, Y/N ").upper()
    if k == "N":
        break
