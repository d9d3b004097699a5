"""A sample submission with sound logic and words of its own."""

from fractions import Fraction

print("*** SUM QUIZ 2000 ***")
while True:
    first = Fraction(input("Number 1? "))
    second = Fraction(input("Number 2? "))
    guess = Fraction(input("Their total? "))
    print("That is correct." if first + second == guess else "That is incorrect.")
    if input("Once more (y/n)? ") != "y":
        break
