# loses: nothing | may be flagged
print("Letter counter 1.0")
line = input("Enter some text\n").upper()
con = vow = 0
for ch in line:
    if "A" <= ch <= "Z":
        if ch in "AEIOU":
            vow += 1
        else:
            con += 1
print("Number of consonants:", con)
print("Number of vowels:", vow)
