# loses: flat narrow
w = int(input("box width? "))
h = int(input("box height? "))
print("*" * w)
for i in range(h - 2):
    print("*" + " " * (w - 2) + "*")
print("*" * w)
print("Finished drawing.")
