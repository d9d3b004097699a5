# loses: nothing | may be flagged
import math
print("=== Show that shoe who's boss ===\n")
while True:
    x = float(input("First number please: "))
    y = float(input("Second number please: "))
    guess = float(input(f"What is {x} + {y}? "))
    if math.isclose(x + y, guess, abs_tol=1e-9):
        print("Correct, your shoe is impressed.")
    else:
        print(f"Sorry, that's not right. It was {round(x + y, 6)}.")
    print()
    if input("Try one more (y/n)? ").lower() == "n":
        break
print("Bye!")
