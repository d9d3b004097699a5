# loses: nothing
text = input("Enter a few words: ")
short = ""
for word in text.upper().split():
    if word != "OF" and word != "AND" and word != "THE":
        short += word[0]
print(short, "stands for", text)
