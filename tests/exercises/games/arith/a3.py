# loses: nothing | may be flagged
from fractions import Fraction
wins = 0
k = "y"
while k.lower() == "y":
    print("Enter a number")
    n = Fraction(input())
    print("Enter + - * or /")
    s = input()
    print("Enter a 2nd number")
    m = Fraction(input())
    print("Enter your answer")
    u = Fraction(input())
    if abs(eval("n" + s + "m") - u) < 0.0000001:
        wins += 1
        print("Good job, thats it")
    else:
        print("Oops, you missed")
    print("Another problem? y or n")
    k = input()
print("You solved", wins)
