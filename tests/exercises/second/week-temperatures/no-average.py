# loses: warm freezing single | may be flagged
m = int(input("How many temps? "))
temps = []
while len(temps) < m:
    temps.append(int(input("temp: ")))
avg = sum(temps) / m
print("low", min(temps))
print("high", max(temps))

