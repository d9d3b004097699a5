# loses: to-fahrenheit again? | may be flagged
go = "y"
while go != "n":
    num = float(input("Temp to convert: "))
    kind = input("C or F: ")
    if kind == "C":
        out = num * (9 // 5) + 32
        print("That is", round(out, 1), "Fahrenheit")
    if kind == "F":
        out = (num - 32) * 5 / 9
        print("That is", round(out, 1), "Celsius")
    go = input("Continue? ")
