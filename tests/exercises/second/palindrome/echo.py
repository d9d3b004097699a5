# loses: nothing | may be flagged
w = input("Word to check: ")
c = "".join(w.split()).upper()
ok = True
for i in range(len(c) // 2):
    if c[i] != c[-1 - i]:
        ok = False
if ok:
    print("Yes! '" + w + "' is a palindrome")
else:
    print("Sorry, '" + w + "' isn't a palindrome")
