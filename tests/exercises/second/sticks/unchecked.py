# loses: bad-move | may be flagged
s = int(input("Pile size: "))
while s > 0:
    t = int(input("You take: "))
    s = s - t
    if s <= 0:
        print("Congratulations, you won")
        break
    c = s % 4
    if c == 0:
        c = 1
    s = s - c
    print("The computer took", c, "and now there are", s)
    if s <= 0:
        print("Too bad, the computer won")
