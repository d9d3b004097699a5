# loses: nothing | may be flagged
left = int(input("Starting sticks: "))
while left > 0:
    print("| " * left)
    mine = int(input("Your move: "))
    while not 1 <= mine <= min(3, left):
        mine = int(input("Only 1, 2 or 3. Your move: "))
    left -= mine
    if left == 0:
        print("PLAYER WINS")
    else:
        cpu = max(left % 4, 1)
        left -= cpu
        print("CPU removed", cpu, "-", left, "remain")
        if left == 0:
            print("CPU WINS")
