n=int(input("Number: "))
d=[i for i in range(1,n+1) if n%i==0]
print("Divisors:",*d)
print(n,"is","perfect" if sum(d)==2*n else "not perfect")
