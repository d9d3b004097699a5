# loses: nothing | may be flagged
a = int(input("First number: "))
b = int(input("Second number: "))
c = int(input("Third number: "))
d = int(input("Fourth number: "))
print("The biggest number is", max(a, b, c, d))
print("The smallest number is", min(a, b, c, d))
