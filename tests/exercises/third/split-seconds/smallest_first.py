# loses: nothing
amount = int(input("How many secs? "))
print("seconds left over =", amount % 60)
amount = amount // 60
print("whole minutes =", amount % 60)
amount = amount // 60
print("whole hours =", amount)
