# loses: nothing
a=int(input("a = "));b=int(input("b = "))
if a>b: print(a,"is greater than",b)
elif a<b: print(b,"is greater than",a)
else: print("They are equal")
