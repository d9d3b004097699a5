a=input("Name: ");x=int(input("Age: "));b=input("Name: ");y=int(input("Age: "))
if x>y: print(a,"is older by",x-y,"years")
elif y>x: print(b,"is older by",y-x,"years")
else: print("Same age")
