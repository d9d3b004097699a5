# loses: nothing | may be flagged
meal = float(input("cost of meal "))
rate = float(input("tip % "))
n = float(input("number of diners "))
g = meal * rate * .01
print("the tip is", round(g, 2), "dollars")
print("all together it is", round(meal + g, 2), "dollars")
print("everybody owes", round((meal + g) / n, 2), "dollars")
