# loses: several drydays nodata | may be flagged
tot = 0
cnt = 0
mm = 0
while mm != -1:
    mm = float(input("Millimetres (-1 ends): "))
    tot += mm
    cnt += 1
if cnt == 0:
    print("Empty")
else:
    print(cnt, "days,", tot, "mm in total,", round(tot / cnt, 2), "mm on average")
