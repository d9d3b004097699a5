# loses: second
a=input("First name: ");x=int(input(f"How old is {a}? "));b=input("Second name: ");y=int(input(f"How old is {b}? "))
if x>y: print(a,"is",x-y,"years older than",b)
elif y>x: print(a,"is",y-x,"years older than",b)
else: print(a,"and",b,"are the same age")
