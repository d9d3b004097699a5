# loses: nothing
print("Abbreviation Machine")
print("--------------------")
name = input("What shall I shorten? ")
out = []
for w in name.title().split(" "):
    if w not in ["", "Of", "And", "The"]:
        out.append(w[0])
print("You can call it '" + "".join(out) + "'!")
