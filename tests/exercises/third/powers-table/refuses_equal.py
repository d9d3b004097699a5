# loses: single
m = int(input("min: "))
n = int(input("max: "))
if m < n:
    for v in range(m, n + 1):
        print(f"n={v}, square={v * v}, cube={v ** 3}")
else:
    print("Sorry, min is too big")
