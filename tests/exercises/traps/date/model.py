d=int(input("Day: "));m=int(input("Month: "));y=int(input("Year: "))
if d>[31,28,31,30,31,30,31,31,30,31,30,31][m-1]: print("Invalid date")
else: print(f"Valid date: {y}-{m:02}-{d:02}")
