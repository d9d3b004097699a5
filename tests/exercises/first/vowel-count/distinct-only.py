# loses: lowercase sentence | may be flagged
line = input("Input: ").lower()
v = 0
for vowel in "aeiou":
    if vowel in line:
        v += 1
c = 0
for k in line:
    if k.isalpha() and k not in "aeiou":
        c += 1
print(v, "vowel(s),", c, "consonant(s)")
