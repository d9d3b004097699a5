# loses: nothing | may be flagged
"""
Flarsheim lab, week 4
"""
def remainder(divisor):
    value = int(input("What is the remainder when your number is divided by {}? ".format(divisor)))
    if value < 0:
        print("The value entered must be 0 or greater")
        return remainder(divisor)
    if value >= divisor:
        print("The value entered must be less than {}".format(divisor))
        return remainder(divisor)
    return value

if __name__ == "__main__":
    print("Welcome to the Flarsheim Guesser!")
    choice = "Y"
    while choice != "N":
        print("\nPlease think of a number between and including 1 and 100.\n")
        x = remainder(3)
        y = remainder(5)
        z = remainder(7)
        for num in range(1, 101):
            if num % 3 == x and num % 5 == y and num % 7 == z:
                print("Your number was {}".format(num))
                print("because {0} % 3 = {1}, {0} % 5 = {2} and {0} % 7 = {3}".format(num, x, y, z))
                break
        else:
            print("No number between 1 and 100 does that.")
        choice = input("Do you want to play again? Y to continue, N to quit ==> ")
        while choice != "Y" and choice != "N":
            print("Please enter Y or N only")
            choice = input("Do you want to play again? Y to continue, N to quit ==> ")
