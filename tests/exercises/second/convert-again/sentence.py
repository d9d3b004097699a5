# loses: nothing | may be flagged
print("** Temperature Converter **")
while True:
    t = float(input("\nHow many degrees? "))
    u = input("Is that in C or F? ").upper()
    if u == "F":
        print(t, "degrees Fahrenheit is", round((t - 32) / 1.8, 1), "degrees Celsius")
    else:
        print(t, "degrees Celsius is", round(t * 1.8 + 32, 1), "degrees Fahrenheit")
    if input("Convert another? ").lower() != "y":
        break
