# loses: lasttry | may be flagged
count = 0
g = 0
while g != 63 and count < 5:
    g = int(input("Enter guess: "))
    count += 1
    if g > 63:
        print("too high, sorry")
    elif g < 63:
        print("too low, sorry")
if count == 5:
    print("You lost. The secret was 63.")
else:
    print("You got it in", count)
