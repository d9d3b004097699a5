# loses: nothing | may be flagged
text = input("Enter text: ")
vowels = 0
consonants = 0
for ch in text.lower():
    if ch in "aeiou":
        vowels += 1
    elif ch.isalpha():
        consonants += 1
print("vowels:", vowels)
print("consonants:", consonants)
