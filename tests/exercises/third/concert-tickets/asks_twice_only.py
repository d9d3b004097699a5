# loses: repeat
a = input("How many people are going? ")
if not a.isdigit() or int(a) < 1 or int(a) > 8:
    print("Must be between 1 and 8!")
    a = input("How many people are going? ")
print("Your price is $" + str(int(a) * 14.5 + 3))
