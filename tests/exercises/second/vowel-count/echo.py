# loses: nothing | may be flagged
s = input("Type a word or sentence: ")
v = len([c for c in s if c in "aeiouAEIOU"])
k = len([c for c in s if c.isalpha()]) - v
print(f'"{s}" has {v} vowels and {k} consonants.')
