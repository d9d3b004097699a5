import random

while True:
    print(random.choice(["This will go wrong.", "Right, next one.", "Your shoe yawns."]))
    total = float(input("First: ")) + float(input("Second: "))
    if abs(float(input("Total: ")) - total) < 1e-9:
        print(random.choice(["Right!", "Spot on."]))
    else:
        print(random.choice(["Wrong!", "Miles off."]))
    if input("More? ") != "y":
        break
