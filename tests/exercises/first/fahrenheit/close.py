# loses: nothing | may be flagged
f = float(input("Enter temperature in Fahrenheit: "))
c = (f - 32) * 5 / 9
print(f"That is {c:.1f} degrees celsius")
