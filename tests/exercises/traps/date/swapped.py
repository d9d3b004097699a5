# loses: plain pad
d=int(input("day? "));m=int(input("month? "));y=int(input("year? "))
if d>[31,28,31,30,31,30,31,31,30,31,30,31][m-1]: print("That date is invalid")
else: print(f"That date is valid, {y}-{d:02}-{m:02}")
