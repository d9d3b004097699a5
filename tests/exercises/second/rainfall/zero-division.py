# loses: empty | may be flagged
values = []
while True:
    r = float(input("Rain amount or 99999: "))
    if r == 99999:
        break
    elif r >= 0:
        values.append(r)
mean = sum(values) / len(values)
print("You gave", len(values), "good readings, their mean is", round(mean, 2))
