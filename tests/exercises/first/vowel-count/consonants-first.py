# loses: nothing | may be flagged
print("I will count your letters.")
phrase = input("Phrase? ").upper()
a = 0
b = 0
for letter in phrase:
    if letter in "BCDFGHJKLMNPQRSTVWXYZ":
        a = a + 1
    if letter in "AEIOU":
        b = b + 1
print("Number of consonants =", a)
print("Number of vowels =", b)
