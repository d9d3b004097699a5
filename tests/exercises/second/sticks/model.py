# Take 1 to 3 sticks; whoever takes the last wins. The computer leaves a multiple of 4, or else takes 1.
sticks = int(input("Sticks to start with: "))
while True:
    take = int(input("Take 1-3: "))
    while take < 1 or take > 3 or take > sticks:
        print("Illegal move.")
        take = int(input("Take 1-3: "))
    sticks -= take
    if sticks == 0:
        print("You win!")
        break
    reply = sticks % 4 or 1
    sticks -= reply
    print(f"Computer takes {reply}, leaving {sticks}.")
    if sticks == 0:
        print("Computer wins!")
        break
