# loses: four-hundred | may be flagged
print("Leap year checker")
yr = int(input("Give me a year > "))
leap = False
if yr % 4 == 0:
    leap = True
if yr % 100 == 0:
    leap = False
if leap:
    print("Yep, that's a leap year")
else:
    print("Nope, that's not a leap year")
