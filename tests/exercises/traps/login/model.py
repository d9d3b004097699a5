u=input("User: ")
for left in (2,1,0):
    if input("Password: ")=={"root":"lace42","guest":"tiger7"}[u]:
        print("Access granted");break
    print("Wrong.",left,"tries left")
else: print("Account locked")
