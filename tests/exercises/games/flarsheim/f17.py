# loses: validate-3 validate-5 validate-7 | may be flagged
#####################
#   FLARSHEIM       #
#####################
print("Flarsheim knows all.")
go = "Y"
while go == "Y":
    print("Choose a number 1 - 100")
    a = int(input("Remainder of 3? "))
    if a < 0 or a > 2:
        print("Must be 0 to 2")
        a = int(input("Remainder of 3? "))
    b = int(input("Remainder of 5? "))
    if b < 0 or b > 4:
        print("Must be 0 to 4")
        b = int(input("Remainder of 5? "))
    c = int(input("Remainder of 7? "))
    if c < 0 or c > 6:
        print("Must be 0 to 6")
        c = int(input("Remainder of 7? "))
    for n in range(1,101):
        if n%3 == a and n%5 == b and n%7 == c:
            print("It is", n, "!")
    go = input("Again? Y/N ").upper()
    while go != "Y" and go != "N":
        go = input("Again? Y/N ").upper()
