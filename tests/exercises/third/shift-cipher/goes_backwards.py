# loses: shift wrap capitals others
line = input("Your message: ")
amount = int(input("Places to move: "))
coded = ""
for x in line:
    if x.isalpha():
        start = 65 if x.isupper() else 97
        x = chr(start + (ord(x) - start - amount) % 26)
    coded += x
print("Original:", line)
print("Coded:", coded)
