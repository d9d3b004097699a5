# loses: nothing | may be flagged
print("I am Flarsheim and I am right 100% of the time.")
done = False
while not done:
    print("Think of a number, 1 through 100.")
    step = 1
    while step <= 3:
        d = 2*step + 1
        r = int(input("Question " + str(step) + " of 3: remainder for " + str(d) + " > "))
        if r >= 0 and r < d:
            if step == 1: r1 = r
            if step == 2: r2 = r
            if step == 3: r3 = r
            step += 1
        else:
            print("Do not try to fool me.")
    for g in range(100, 0, -1):
        if g%3 == r1 and g%5 == r2 and g%7 == r3:
            print("+--------+")
            print("|  " + str(g).center(4) + "  |")
            print("+--------+")
            print("Behold your number!")
    ok = False
    while not ok:
        p = input("Dare to test me again (Y/N) > ").upper()
        ok = p in ["Y", "N"]
    done = p == "N"
