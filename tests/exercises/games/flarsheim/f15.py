# loses: yes-no | may be flagged
print("<<< The Mind Reader >>>")
def q(d):
    while True:
        v = int(input("Tell me the remainder by " + str(d) + ": "))
        if v > -1 and v < d: return v
        print("Thats impossible")
while True:
    print("Get a number between 1 & 100 in your head")
    x = q(3)
    y = q(5)
    z = q(7)
    print("You said", x, ",", y, ",", z)
    for n in range(1, 101):
        if n%3==x and n%5==y and n%7==z:
            print("You were thinking about", n)
    if input("Another round? Y/N: ").upper() != "Y":
        print("See ya")
        break
