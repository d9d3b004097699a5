# loses: nothing
n=int(input("Pick a number: "))
d=[i for i in range(1,n+1) if n%i==0]
print("The divisors of",n,"are:")
for i in d: print(i)
print("It's a perfect number!" if sum(d)==2*n else "It isn't a perfect number.")
