# loses: nothing | may be flagged
import random
def play():
    a = int(input("min number? "))
    b = int(input("max number? "))
    c = input("up or down? ")
    print("Counting", c, "between", a, "and", b)
    x = a
    step = 1
    if c == "down":
        x = b
        step = -1
    while a <= x <= b:
        if x % 5 == 0:
            print(x, "Five Golden Rings!")
        elif x % 3 == 0:
            print(*range(0, x+1, 3))
        elif x % 2 == 0:
            print(*range(a if a % 2 == 0 else a+1, x+1, 2))
        x += step
    r = input("want another go? y for yes ")
    if r in ("y", "Y"):
        if random.choice((True, False)):
            print("Alright, here we go!")
            play()
        else:
            print("Sorry, too tired now. zzz")
    else:
        print("Thanks, bye!")
play()
