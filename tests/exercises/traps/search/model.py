v=input("List: ").split();x=input("Find: ")
if x in v: print("Found at position",v.index(x)+1)
else: print("Not found")
