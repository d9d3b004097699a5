# loses: again | may be flagged
d = float(input("Degrees: "))
while True:
    which = input("Which scale is it in? ")
    if which == "C":
        print("Converted: {:.1f} F".format(d * 1.8 + 32))
    else:
        print("Converted: {:.1f} C".format((d - 32) / 1.8))
    if input("Repeat (y/n): ") == "n":
        break
