# loses: nothing
print("commands: 1 add, 2 take, 3 view, 4 end")
n = 20
c = input("> ")
while c != "4":
    if c == "1":
        n = n + int(input("amount: "))
    elif c == "2":
        a = int(input("amount: "))
        if n - a < 0:
            print("too many")
        else:
            n = n - a
    elif c == "3":
        print(n)
    else:
        print("what?")
    c = input("> ")
