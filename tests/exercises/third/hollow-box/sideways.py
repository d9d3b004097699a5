# loses: oblong flat narrow
across = int(input("Stars across: "))
down = int(input("Stars down: "))
print("Your frame:")
for i in range(across):
    line = ""
    for j in range(down):
        line += "*" if i in (0, across - 1) or j in (0, down - 1) else " "
    print(line)
