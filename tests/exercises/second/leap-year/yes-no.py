# loses: nothing | may be flagged
y = int(input("Which year do you want to check? "))
if y % 400 == 0:
    print("Yes, leap year!")
elif y % 100 == 0:
    print("No, just a normal year.")
elif y % 4 == 0:
    print("Yes, leap year!")
else:
    print("No, just a normal year.")
