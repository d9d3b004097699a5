# loses: nothing
print("Enter the length of your stay (minutes)")
stay = int(input())
hours = 0 if stay <= 30 else -(-stay // 60)
print("-------- RECEIPT --------")
print("Minutes      :", stay)
print("Hours billed :", hours)
print("Amount due   :", format(min(18, hours * 2.5), ".2f"))
print("-------------------------")
