def ask(d):
    while True:
        r = int(input(f"Left over after dividing by {d}: "))
        if 0 <= r < d:
            return r
        print("That cannot be a remainder.")

def more():
    while True:
        a = input("Once more (Y/N)? ").upper()
        if a in ("Y", "N"):
            return a == "Y"

def find(a, b, c):
    return next((n for n in range(1, 101) if (n % 3, n % 5, n % 7) == (a, b, c)), None)

while True:
    secret = int(input("Choose a number from 1 to 100: "))
    while not 1 <= secret <= 100:
        secret = int(input("That is out of range. Choose a number from 1 to 100: "))
    a, b, c = ask(3), ask(5), ask(7)
    while find(a, b, c) != secret:
        pass
    print("You picked", secret)
    if not more():
        break
