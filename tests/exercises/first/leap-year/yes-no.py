# loses: nothing | may be flagged
y = int(input("Which year should I check? "))
if y % 400 == 0:
    print("Yes, leap year!")
elif y % 100 == 0:
    print("No, just a regular year.")
elif y % 4 == 0:
    print("Yes, leap year!")
else:
    print("No, just a regular year.")
