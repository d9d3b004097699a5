# loses: digit capital
code = input("Password? ")
num = False
big = False
for ch in code:
    num = num or ch.isdigit()
    big = big or ch.isupper()
if len(code) >= 8 and (num or big):
    print("Yes, that is safe.")
else:
    print("No, that is unsafe.")
