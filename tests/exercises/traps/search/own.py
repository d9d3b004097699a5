# loses: nothing
v=input("Numbers? ").split();x=input("Look for? ")
for i in range(len(v)):
    if v[i]==x:
        print(x,"was found at position",i+1);break
else: print(x,"was not found")
