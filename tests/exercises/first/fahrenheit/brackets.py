# loses: warm freezing negative | may be flagged
f = float(input("Temperature in Fahrenheit: "))
c = f - 32 * 5 / 9
print(f"That is {c:.1f} degrees Celsius.")
