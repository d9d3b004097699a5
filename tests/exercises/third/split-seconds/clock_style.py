# loses: nothing
print("Stopwatch converter")
t = int(input("seconds> "))
print(f"That makes {t // 3600:02d}:{t // 60 % 60:02d}:{t % 60:02d} (hh:mm:ss)")
