# loses: nothing | may be flagged
print("Type the rain for each day. Finish with -1.")
data = []
while True:
    r = float(input("Day " + str(len(data) + 1) + ": "))
    if r == -1:
        break
    data.append(r)
if data:
    print("In", len(data), "days it rained", sum(data), "mm, an average of", sum(data) / len(data), "mm a day.")
else:
    print("You did not enter any measurements.")
