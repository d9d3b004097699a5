# loses: nothing
s = input("text? ")
k = int(input("how far? "))
for c in s:
    if "a" <= c <= "z":
        c = chr((ord(c) - 97 + k) % 26 + 97)
    elif "A" <= c <= "Z":
        c = chr((ord(c) - 65 + k) % 26 + 65)
    print(c, end="")
print()
