# loses: nothing | may be flagged
c = int(input("How much change is owed (in cents)? "))
q, r = divmod(c, 25)
d, r = divmod(r, 10)
n, p = divmod(r, 5)
print(f"{c} cents is {q} quarter(s), {d} dime(s), {n} nickel(s) and {p} penny(s)")
