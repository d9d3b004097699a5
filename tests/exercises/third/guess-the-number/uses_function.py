# loses: nothing
def play(secret):
    for i in range(5):
        print("Attempt", i + 1)
        g = int(input("number: "))
        if g == secret:
            return f"well done, guesses needed: {i + 1}"
        print("my number is", "above" if secret > g else "below", "that")
    return f"you lose, it was {secret}"

print(play(37))
print("thanks for playing")
