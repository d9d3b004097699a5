# loses: nothing | may be flagged
# homework 3 part 1

more = "y"
while more == "y":
    a = float(input("Give me a number: "))
    b = float(input("Give me another number: "))
    g = float(input("Guess the sum: "))

    if abs(a + b - g) < 0.000001:
        print("Right!")
    else:
        print("Wrong!")
    more = input("Another? ")
