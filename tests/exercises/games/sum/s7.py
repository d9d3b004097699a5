# loses: verdict rounding? | may be flagged
# adds 2 numbers
r = "y"
while r == "y":
    one = input("Give me a number: ")
    two = input("Give me another number: ")
    three = input("Guess the sum: ")
    if one + two == three:
        print("Right!")
    else:
        print("Wrong!")
    r = input("Another? ")
print("done")
