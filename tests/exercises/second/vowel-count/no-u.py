# loses: capitals sentence | may be flagged
phrase = input("Your phrase? ").lower()
a = 0
b = 0
for i in range(len(phrase)):
    if phrase[i] in ["a", "e", "i", "o"]:
        a = a + 1
    elif phrase[i].isalpha():
        b = b + 1
print("vowel count ->", a)
print("consonant count ->", b)
