# loses: small large | may be flagged
levels = int(input("Levels of the pyramid: "))
if levels >= 1:
    print("Drawing...")
    for l in range(1, levels + 1):
        print(" " * (levels - l) + "*" * (l * 2))
else:
    print("Needs to be above zero")
