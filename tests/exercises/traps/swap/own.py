# loses: nothing
a=input("Value of a? ");b=input("Value of b? ")
print("Before: a is",a,"and b is",b)
a,b=b,a
print("After: a is",a,"and b is",b)
