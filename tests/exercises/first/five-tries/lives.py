# loses: nothing | may be flagged
number = 63
lives = 5
while True:
    x = int(input(f"({lives} left) Guess: "))
    lives -= 1
    if x == number:
        print("Well done,", number, "is right. That took", 5 - lives, "attempt(s).")
        break
    if x > number:
        print(x, "is too big")
    else:
        print(x, "is too small")
    if lives == 0:
        print("Game over, my number was", number)
        break
