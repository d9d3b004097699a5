total = int(input("Number of seconds: "))
print("Hours:", total // 3600)
print("Minutes:", total % 3600 // 60)
print("Seconds:", total % 60)
