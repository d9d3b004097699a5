shoe = you = 0
while True:
    for turn in ("shoe", "you"):
        n = int(input("Number: "))
        f = int(input("Factor: "))
        if f == 0 or n % f:
            print("Not a factor.")
        elif f in (1, n):
            print("Too easy.")
        else:
            print("Yes.")
            shoe += turn == "shoe"
            you += turn == "you"
    if input(f"Shoe {shoe}, you {you}. More? ") == "n":
        break
print("Neither of you won." if shoe == you else "You lost." if shoe > you else "You won.")
