# loses: nothing
u=input("Username: ")
t=3
while t>0:
    p=input("Enter password: ")
    if p=={"root":"lace42","guest":"tiger7"}.get(u):
        print("Access granted, welcome",u);break
    t-=1
    print(f"That is wrong, you have {t} more tries")
if t==0: print("Your account is locked")
