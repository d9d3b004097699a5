def read(question):
    while True:
        try:
            return int(input(question))
        except ValueError:
            print("That is not a whole number")


print("Welcome to the Flarsheim Guesser!")
again = "Y"
while again == "Y":
    print()
    print("Please think of a number between and including 1 and 100.")

    by3 = read("What is the remainder when your number is divided by 3 ?")
    while by3 < 0 or by3 >= 3:
        print("The value entered must be 0 or greater and less than 3")
        by3 = read("What is the remainder when your number is divided by 3 ? ")

    by5 = read("What is the remainder when your number is divided by 5 ?")
    while by5 < 0 or by5 >= 5:
        print("The value entered must be 0 or greater and less than 5")
        by5 = read("What is the remainder when your number is divided by 5 ? ")

    by7 = read("What is the remainder when your number is divided by 7 ?")
    while by7 < 0 or by7 >= 7:
        print("The value entered must be 0 or greater and less than 7")
        by7 = read("What is the remainder when your number is divided by 7 ? ")

    found = None
    for n in range(1, 101):
        if n % 3 == by3 and n % 5 == by5 and n % 7 == by7:
            found = n
    if found is None:
        print("No number has those remainders")
    else:
        print("Your number was", found)
        print("How amazing is that?")

    again = ""
    while again != "Y" and again != "N":
        again = input("Do you want to play again? Y to continue, N to quit ==> ")
