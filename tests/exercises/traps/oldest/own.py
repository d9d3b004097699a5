# loses: nothing
a=input("First name: ");x=int(input(f"How old is {a}? "));b=input("Second name: ");y=int(input(f"How old is {b}? "))
if x>y: print(a,"is",x-y,"years older than",b)
elif y>x: print(b,"is",y-x,"years older than",a)
else: print(a,"and",b,"are the same age")
