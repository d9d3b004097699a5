# loses: nothing | may be flagged
def say(n, what):
    if n == 1:
        print("There is 1", what)
    else:
        print("There are", n, what + "s")
t = input("string: ").lower()
say(sum(t.count(x) for x in "aeiou"), "vowel")
say(sum(t.count(x) for x in "bcdfghjklmnpqrstvwxyz"), "consonant")
