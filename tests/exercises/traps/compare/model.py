a=int(input("First number: "));b=int(input("Second number: "))
if a>b: print(a,"is greater than",b)
elif a<b: print(a,"is less than",b)
else: print(a,"is equal to",b)
