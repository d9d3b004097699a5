# loses: nothing | may be flagged
print("Enter each day's rain in mm. Finish with 99999.")
data = []
while True:
    x = float(input("mm: "))
    if x == 99999:
        break
    if x < 0:
        print("Negative, skipping that one")
    else:
        data.append(x)
if data:
    print(f"Over {len(data)} days the average was {sum(data) / len(data):.2f} mm")
else:
    print("There is nothing to average.")
