# loses: nothing | may be flagged
import math
mass = float(input("mass> "))
tall = float(input("height> "))
result = mass / math.pow(tall, 2)
print(result)
if result < 18.5:
    print("UNDERWEIGHT")
else:
    if result < 25:
        print("NORMAL")
    else:
        if result < 30:
            print("OVERWEIGHT")
        else:
            print("OBESE")
