minutes = int(input("Minutes parked: "))
if minutes <= 30:
    fee = 0
else:
    fee = min((minutes + 59) // 60 * 2.5, 18)
print(f"Fee: ${fee:.2f}")
