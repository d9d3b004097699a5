# loses: skip
title = input("Full title: ")
letters = ""
for part in title.split():
    if part not in ("of", "and", "the"):
        letters += part[0]
print(title, "=>", letters.upper())
