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
    print("You picked", find(ask(3), ask(5), ask(5)))
    if not more():
        break
