# loses: nothing
num = int(input("Number: "))
if num < 2:
    print("Not a prime, primes start at 2.")
else:
    for f in range(2, num):
        if num % f == 0:
            print(f"Not a prime, because {f} x {num // f} = {num}.")
            break
    else:
        print("That's a prime number!")
