a=input("a: ");b=input("b: ")
a,b=b,a
print("a =",a);print("b =",b)
