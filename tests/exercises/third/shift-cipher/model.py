text = input("Message: ")
shift = int(input("Shift: "))
out = ""
for ch in text:
    if ch.isalpha():
        base = ord("A") if ch.isupper() else ord("a")
        ch = chr((ord(ch) - base + shift) % 26 + base)
    out += ch
print("Encrypted:", out)
