# loses: nothing | may be flagged
print("Let's play Nim! Last stick wins.")
pile = int(input("How big is the pile? "))
winner = ""
while winner == "":
    n = int(input("How many do you pick up? "))
    if n not in (1, 2, 3) or n > pile:
        print("You can't do that.")
        continue
    pile -= n
    if pile == 0:
        winner = "you"
    else:
        m = pile % 4
        if m == 0:
            m = 1
        pile -= m
        print("I pick up", m)
        print("Sticks left:", pile)
        if pile == 0:
            winner = "me"
if winner == "you":
    print("You took the last stick, you won!")
else:
    print("I took the last stick, you lost!")
