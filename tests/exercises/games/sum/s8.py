# loses: again | may be flagged
print("* SUM QUIZ *")
ok = "y"
while ok == "y":
    p = float(input("A = "))
    q = float(input("B = "))
    r = float(input("A + B = "))
    if abs(r - (p + q)) <= 1e-7:
        print("Yes, well done")
    else:
        print("No, bad luck")
    ok = input("Do another? (y/n) ").upper()
