# loses: nothing
print("===== Box Studio =====")
cols = int(input("columns: "))
rows = int(input("rows: "))
print()
edge = "*" * cols
middle = "*" if cols == 1 else "*".ljust(cols - 1) + "*"
for r in range(1, rows + 1):
    print(edge if r == 1 or r == rows else middle)
print()
print("Hope you like it!")
