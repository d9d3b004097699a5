# loses: upper
p = input("Give me a phrase: ")
a = ""
for w in p.split():
    if w.lower() not in ["of", "and", "the"]:
        a += w[0]
print("The acronym is", a)
