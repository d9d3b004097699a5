# loses: win hints lasttry | may be flagged
answer = 63
for turn in range(5):
    n = int(input("Pick a number: "))
    if n == answer:
        print("That's it! Number of guesses:", turn)
        break
    if n < answer:
        print("Your guess is too low")
    if n > answer:
        print("Your guess is too high")
if n != answer:
    print("No more guesses, the answer is", answer)
