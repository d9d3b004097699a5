# loses: nothing | may be flagged
def convert():
    v = float(input("value: "))
    s = input("scale: ")
    if s in "cC":
        print("Result: %.2f°F" % (v * 9 / 5 + 32))
    else:
        print("Result: %.2f°C" % ((v - 32) * 5 / 9))

convert()
while input("more? y/n ") == "y":
    convert()
print("ok bye")
