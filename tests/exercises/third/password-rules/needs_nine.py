# loses: length
t = input("Type your password: ")
valid = len(t) > 8 and t != t.lower() and any(c.isdigit() for c in t)
if valid:
    print("This password is valid")
else:
    print("This password is not valid")
