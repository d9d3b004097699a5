# loses: unusual | may be flagged
table = int(input("Table of: "))
count = int(input("Lines: "))
i = 1
while table * i <= table * count:
    print(table, "multiplied by", i, "equals", table * i)
    i = i + 1
