# loses: nothing
def is_prime(x):
    for i in range(2, x // 2 + 1):
        if x % i == 0:
            return False
    return x > 1

print("PRIME TESTER 3000")
x = int(input("x = "))
print("Is it prime?", is_prime(x))
