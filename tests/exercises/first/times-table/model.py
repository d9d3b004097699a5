n = int(input("Which table? "))
rows = int(input("How many rows? "))
for i in range(1, rows + 1):
    print(f"{n} x {i} = {n * i}")
