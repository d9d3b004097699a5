# loses: player-wins bad-move? | may be flagged
heap = int(input("How many matches? "))
while heap > 0:
    p = int(input("Take how many? "))
    if p < 1 or p > 3 or p > heap:
        print("Invalid number of matches")
        continue
    heap -= p
    bot = heap % 4 or 1
    heap -= bot
    print(f"Bot takes {bot}. Matches left: {heap}")
    if heap <= 0:
        print("The bot wins.")
        quit()
print("You win.")
