# loses: nothing | may be flagged
w = input("Type something: ")
back = ""
for c in w:
    back = c + back
print("Backwards that is", back)
if "".join(w.split()).upper() == "".join(back.split()).upper():
    print("Palindrome!")
else:
    print("Not a palindrome!")
