def ask(d):
    while True:
        print(f"Divide your number by {d}.")
        r = int(input("What is left? "))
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
    c, b, a = ask(7), ask(5), ask(3)
    print("You picked", find(a, b, c))
    if not more():
        break
