n = int(input("Enter a whole number: "))
if n >= 2 and all(n % d for d in range(2, n)):
    print(n, "is prime.")
else:
    print(n, "is not prime.")
