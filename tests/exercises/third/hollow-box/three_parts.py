# loses: nothing
print("Enter the width")
w = int(input())
print("Enter the height")
h = int(input())
print("*" * w)
for i in range(h - 2):
    print("*" + " " * (w - 2) + ("*" if w > 1 else ""))
if h > 1:
    print("*" * w)
