word = input("New password: ")
if len(word) >= 8 and any(c.isdigit() for c in word) and any(c.isupper() for c in word):
    print("Password accepted.")
else:
    print("Password rejected.")
