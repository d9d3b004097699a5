# loses: nothing | may be flagged
a=int(input("number:"))
b=int(input("length:"))
t=0
for i in range(b):
    t=t+a
    print(str(a)+"x"+str(i+1)+"="+str(t))
