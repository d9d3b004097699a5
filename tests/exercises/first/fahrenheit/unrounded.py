# loses: nothing | may be flagged
x = input("fahrenheit? ")
x = float(x)
y = (x-32)*(5/9)
print(y)
