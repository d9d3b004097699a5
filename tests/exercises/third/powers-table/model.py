first = int(input("From: "))
last = int(input("To: "))
print("   n  square    cube")
for n in range(first, last + 1):
    print(f"{n:4}{n ** 2:8}{n ** 3:8}")
