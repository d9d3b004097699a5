# loses: nothing | may be flagged
done = 0
stop = False
while not stop:
    print("Enter the temperature")
    temp = float(input())
    print("Enter its unit, C or F")
    if input() == "C":
        new, name = temp * 9 / 5 + 32, "Fahrenheit"
    else:
        new, name = (temp - 32) * 5 / 9, "Celsius"
    print(f"In {name} that's {new:.1f}")
    done += 1
    print("Another one? (y/n)")
    stop = input() == "n"
print("Conversions made:", done)
