# loses: validate-5 | may be flagged
player = input("Enter your name: ")
print("Hi " + player + "! Think of a number between 1 and 100.")
loop = 1
while loop == 1:
    a = int(input("Remainder when you divide by 3: "))
    while a < 0 or a > 2:
        a = int(input("Sorry " + player + ", it must be 0-2: "))
    b = int(input("Remainder when you divide by 5: "))
    while b < 0 or b > 6:
        b = int(input("Sorry " + player + ", it must be 0-4: "))
    c = int(input("Remainder when you divide by 7: "))
    while c < 0 or c > 6:
        c = int(input("Sorry " + player + ", it must be 0-6: "))
    for i in range(1, 101):
        if i % 3 == a and i % 5 == b and i % 7 == c:
            print("The number in your head is", i)
    t = input("Play again? Y/N: ").upper()
    while t != "Y" and t != "N":
        t = input("Play again? Y/N: ").upper()
    if t == "N":
        loop = 0
