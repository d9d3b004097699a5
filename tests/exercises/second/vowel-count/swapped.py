# loses: word capitals sentence | may be flagged
def count(s):
    v = c = 0
    for x in s.lower():
        if x in "aeiou":
            v += 1
        elif x.isalpha():
            c += 1
    return v, c
cons, vows = count(input("Say something: "))
print("I found", vows, "vowels and", cons, "consonants")
