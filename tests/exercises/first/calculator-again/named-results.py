# loses: nothing | may be flagged
def main():
    n1 = float(input("Enter a number: "))
    what = input("What do you want to do with it? ")
    n2 = float(input("Enter the other number: "))
    if what == "+":
        print(f"The sum is {n1 + n2:.2f}")
    elif what == "-":
        print(f"The difference is {n1 - n2:.2f}")
    elif what == "*":
        print(f"The product is {n1 * n2:.2f}")
    else:
        try:
            print(f"The quotient is {n1 / n2:.2f}")
        except ZeroDivisionError:
            print("The quotient is undefined")
    if input("Go again (y or n)? ").lower() == "y":
        print()
        main()
    else:
        print("Thanks for using my program!")

main()
