# loses: sentence | may be flagged
text = input("Text: ")
vowels = 0
consonants = 0
for letter in text.lower():
    if letter in "aeiou":
        vowels += 1
    else:
        consonants += 1
print("Vowels:", vowels)
print("Consonants:", consonants)
