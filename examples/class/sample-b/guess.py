"""A sample submission that compares floats with ==."""

reply = "y"
while reply == "y":
    first = float(input("Give me a number: "))
    second = float(input("Give me another number: "))
    guess = float(input("Guess the sum: "))
    print("Right!" if first + second == guess else "Wrong!")
    reply = input("Another? ")
