# loses: limits
ok = False
while not ok:
    reply = input("How many would you like to book? ")
    ok = reply.isdigit() and int(reply) in range(1, 8)
    if not ok:
        print("Sorry, I can't book that.")
print("Booked! That comes to", format(int(reply) * 14.5 + 3, ".2f"))
