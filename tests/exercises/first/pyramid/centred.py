# loses: nothing | may be flagged
n = int(input("How tall should the pyramid be? "))
if n > 0:
    print("Here is your pyramid with", n, "levels:")
    for i in range(n):
        print(("*" * (2 * i + 1)).center(2 * n - 1))
else:
    print("Sorry, I can't draw that.")
