# loses: nothing
print("~~~ TOP SECRET ENCODER ~~~")
msg = input("What do you want to hide? ")
key = int(input("Secret key (1-25)? "))
abc = "abcdefghijklmnopqrstuvwxyz"
new = abc[key:] + abc[:key]
code = msg.translate(str.maketrans(abc + abc.upper(), new + new.upper()))
print(f'"{msg}" moved by {key} becomes "{code}".')
