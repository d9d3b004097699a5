# loses: nothing | may be flagged
n = int(input("Which times table? "))
rows = int(input("How many rows? "))
for i in range(1, rows + 1):
    print(f"{n} X {i} = {n * i}")
