# loses: hours long
secs = int(input("Enter seconds: "))
hrs = secs // 3600
mins = secs // 60
print(hrs, "hrs", mins, "mins", secs % 60, "secs")
