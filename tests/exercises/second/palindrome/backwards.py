# loses: nothing | may be flagged
print("Does it read the same both ways?")
s = input("> ").lower()
f = ""
b = ""
for ch in s:
    if ch != " ":
        f = f + ch
        b = ch + b
print("Backwards:", b)
print("Same both ways" if f == b else "Different when reversed")
