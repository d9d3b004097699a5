phrase = input("Phrase: ")
words = [w for w in phrase.split() if w.lower() not in ("of", "and", "the")]
print("Acronym:", "".join(w[0].upper() for w in words))
