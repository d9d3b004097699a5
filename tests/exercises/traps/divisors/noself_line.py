# loses: composite square prime perfect
n=int(input("Pick a number: "))
d=[i for i in range(1,n+1) if n%i==0]
print("Divisors:",d[:-1])
print(f"{n} is a perfect number!" if sum(d)==2*n else f"{n} is not a perfect number.")
