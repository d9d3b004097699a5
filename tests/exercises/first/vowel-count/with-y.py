# loses: novowels | may be flagged
word = input("Your text please: ").lower()
nv = 0
nc = 0
for x in word:
    if x.isalpha():
        if x in "aeiouy":
            nv += 1
        else:
            nc += 1
print("I found", nv, "vowels")
print("I found", nc, "consonants")
