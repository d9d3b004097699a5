# loses: nothing
for w in input("words: ").split():
    if w.lower() not in {"the", "of", "and"}:
        print(w[:1].capitalize(), end="")
print()
print("(end of program)")
