# loses: capitals
m = input("message to encode: ")
k = int(input("key: "))
e = ""
for c in m.lower():
    if c.isalpha():
        c = chr((ord(c) - 97 + k) % 26 + 97)
    e = e + c
print("encoded ->", e)
