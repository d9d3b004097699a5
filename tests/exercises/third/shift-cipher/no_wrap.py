# loses: wrap
words = input("Type a sentence: ")
n = int(input("Type the shift: "))
secret = ""
for w in words:
    if w.isalpha():
        secret += chr(ord(w) + n)
    else:
        secret += w
print("Your secret text is", secret)
