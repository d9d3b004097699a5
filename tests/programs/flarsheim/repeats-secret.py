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

while True:
    secret = int(input("Which number did you pick? "))
    ask(3), ask(5), ask(7)
    print("You picked", secret)
    if not more():
        break
