again = "y"
while again == "y":
    first = float(input("Give me a number: "))
    second = float(input("Give me another number: "))
    guess = float(input("Guess the sum: "))
    if abs(first + second - guess) < 1e-9:
        print("Right!")
    else:
        print("Wrong!")
    again = input("Another? ")
