# loses: nothing
k = int(input("Which number should I test for being prime? "))
count = 0
for i in range(1, k + 1):
    if k % i == 0:
        count += 1
print("Yes" if count == 2 else "No")
