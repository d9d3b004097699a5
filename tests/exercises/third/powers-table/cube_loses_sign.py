# loses: negative
low = int(input("Table starts at: "))
high = int(input("Table ends at: "))
print("Num  Sq   Cube")
print("=" * 14)
for k in range(low, high + 1):
    sq = k * k
    cube = round(sq ** 1.5)
    print(str(k).ljust(4), str(sq).ljust(4), cube)
