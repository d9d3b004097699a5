# loses: validate-7 yes-no | may be flagged
print("     F L A R S H E I M")
print()
print()
resp = "Y"
while resp.upper() == "Y":
    print("Pick a number (1-100). Ready?")
    m3 = int(input("n % 3 = "))
    while m3 < 0 or m3 > 2:
        print("0 to 2 only")
        m3 = int(input("n % 3 = "))
    m5 = int(input("n % 5 = "))
    while m5 < 0 or m5 > 4:
        print("0 to 4 only")
        m5 = int(input("n % 5 = "))
    m7 = int(input("n % 7 = "))
    while m7 < 0 or m7 > 6:
        print("0 to 6 only")
        m5 = int(input("n % 7 = "))
    for n in range(1, 101):
        if n % 3 == m3 and n % 5 == m5 and n % 7 == m7:
            print("n =", n)
    resp = input("Repeat? (Y/N) ")
