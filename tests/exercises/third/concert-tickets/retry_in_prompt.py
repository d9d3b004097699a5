# loses: nothing
t = input("tickets wanted: ")
while t not in ["1", "2", "3", "4", "5", "6", "7", "8"]:
    t = input("no good, try again: ")
print("to pay:", 3 + 14.5 * int(t))
