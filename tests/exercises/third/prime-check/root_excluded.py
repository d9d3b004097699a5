# loses: square
import math
n = int(input("Type a number to check: "))
prime = n > 1
for i in range(2, math.ceil(math.sqrt(n))):
    if n % i == 0:
        prime = False
if prime:
    print("Yes,", n, "is a prime number")
else:
    print("No,", n, "isn't a prime number")
