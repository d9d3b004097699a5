L=[]
while (c:=input("Command: "))!="quit":
    if c=="add": L.append(input("Item: "))
    elif c=="remove":
        x=input("Item: ")
        if x in L: L.remove(x)
        else: print("Not in the list")
    elif L:
        for i,x in enumerate(L,1): print(f"{i}. {x}")
    else: print("The list is empty")
