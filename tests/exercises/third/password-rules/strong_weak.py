# loses: nothing
print("Rules: 8+ characters, 1 digit, 1 capital")
p = input("Choose a password: ")
d = 0
u = 0
for c in p:
    if c.isdigit():
        d += 1
    if c.isupper():
        u += 1
if len(p) > 7 and d > 0 and u > 0:
    print(p, "is strong enough")
else:
    print(p, "is too weak")
