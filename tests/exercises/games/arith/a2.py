# loses: nothing | may be flagged
print("#### MATH DUEL ####")
def calc(x, o, y):
    if o == "+": return x + y
    if o == "-": return x - y
    if o == "*": return x * y
    if y != 0: return x / y

while True:
    x = float(input("\nLeft number: "))
    o = input("Operation (+ - * /): ").strip()
    y = float(input("Right number: "))
    mine = float(input("%g %s %g = " % (x, o, y)))
    real = calc(x, o, y)
    if real is None:
        print("Can't divide by zero")
    elif round(real - mine, 7) == 0:
        print("Correct! Take that, shoe.")
    else:
        print("Incorrect, the correct answer is %g" % real)
    if input("Go again? [y/n] ") != "y":
        print("Thanks for playing")
        break
