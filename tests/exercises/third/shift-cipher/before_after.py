# loses: nothing
plain = input("Enter plain text: ")
step = int(input("Enter the offset: "))
result = []
for letter in plain:
    if letter.isalpha():
        n = ord(letter) + step
        if n > ord("z" if letter.islower() else "Z"):
            n -= 26
        letter = chr(n)
    result.append(letter)
print("Before |", plain)
print("After  |", "".join(result))
