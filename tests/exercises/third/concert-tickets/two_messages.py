# loses: nothing
print("Welcome to the box office!")
while True:
    try:
        n = int(input("Number of seats: "))
    except ValueError:
        print("That's not a number.")
        continue
    if n < 1:
        print("You need at least one.")
    elif n > 8:
        print("Too many, the limit is 8.")
    else:
        break
print(n, "seats will cost you", n * 14.5 + 3, "dollars. Enjoy the show!")
