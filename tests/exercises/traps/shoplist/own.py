# loses: nothing
L=[]
while True:
    c=input("add, remove, show or quit? ")
    if c=="quit": break
    if c=="add":
        x=input("What to add? ");L.append(x);print("Added",x)
    elif c=="remove":
        x=input("What to remove? ")
        if x in L: L.remove(x);print("Removed",x)
        else: print(x,"is not in the list")
    elif L:
        for i,x in enumerate(L,1): print(f"{i}) {x}")
    else: print("Your list is empty")
print("Bye")
