# loses: ints words negative
a=input("Value of a? ");b=input("Value of b? ")
print("Before: a is",a,"and b is",b)
t=a
print("After: a is",a,"and b is",b)
