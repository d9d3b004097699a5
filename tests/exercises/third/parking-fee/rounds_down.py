# loses: started
n = int(input("How long was the car here? "))
hours = n // 60
pay = hours * 2.50
if n <= 30:
    pay = 0
elif pay > 18:
    pay = 18
print(f"{n} min -> TOTAL ${pay:.2f}")
print("Thank you")
