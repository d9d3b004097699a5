# loses: steps? one? again capital?
while True:
    z = int(input("Give a number: "))
    s = 0
    while z != 1:
        z = z // 2 if z % 2 == 0 else z * 3 + 1
        s = s + 1
    print("That took", s, "steps.")
    r = input("Repeat? ").lower()
    if r == "y" or "yes":
        continue
    break
