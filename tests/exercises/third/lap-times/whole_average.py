# loses: fraction
L = []
while True:
    s = int(input("seconds? "))
    if s <= 0:
        break
    L.append(s)
if L == []:
    print("no data")
else:
    print("laps", len(L))
    print("best", min(L))
    print("avg", sum(L) // len(L))
