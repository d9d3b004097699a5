# loses: nothing | may be flagged
def human(total):
    while True:
        x = int(input("sticks to remove? "))
        if 0 < x < 4 and x <= total:
            return x
        print("not allowed")
total = int(input("number of sticks? "))
turn = 0
while total:
    who = ["you", "the computer"][turn]
    x = human(total) if turn == 0 else (total % 4 or 1)
    total -= x
    print(who, "took", x, "so there are", total, "left")
    turn = 1 - turn
print("the winner is", who)
