# loses: nothing | may be flagged
k = int(input("rows in the top half? "))
while k > 8 or k <= 0:
    k = int(input(str(k) + " won't work, try another: "))
lines = []
for i in range(k):
    lines.append(" " * (k - i - 1) + "*" + "**" * i)
for l in lines + lines[-2::-1]:
    print(l)
print("Ta-da!")
