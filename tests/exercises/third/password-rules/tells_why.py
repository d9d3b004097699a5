# loses: nothing
pw = input("password please: ")
if len(pw) < 8:
    print("No good: it is too short.")
elif not any(x in "0123456789" for x in pw):
    print("No good: it needs a number.")
elif pw == pw.lower():
    print("No good: it needs an uppercase letter.")
else:
    print("All good, you can use it.")
