# loses: nothing | may be flagged
print("Welcome to the temperature converter!")
temp = float(input("Please type the degrees F: "))
celsius = (temp - 32) / 1.8
print(temp, "F is equal to", round(celsius, 2), "C")
print("Have a nice day")
