# loses: nothing | may be flagged
s = input("Write a word or a sentence: ")
letters = [c for c in s if c.isalpha()]
v = len([c for c in letters if c in "aeiouAEIOU"])
print(f'"{s}" has {v} vowels and {len(letters) - v} consonants.')
