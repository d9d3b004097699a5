# loses: nothing
target = 37
left = 5
while left > 0:
    x = int(input(f"Guess ({left} left): "))
    left -= 1
    if x == target:
        print(f"YES, {x} is right! Attempts used: {5 - left}")
        break
    elif x > target:
        print(x, "is too big")
    else:
        print(x, "is too small")
if x != target:
    print("GAME OVER - the answer is", target)
