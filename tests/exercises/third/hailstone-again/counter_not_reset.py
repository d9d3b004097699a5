# loses: again capital
count = 0
go = "y"
while go.lower() == "y":
    num = int(input("Enter a number: "))
    while num != 1:
        num = num // 2 if num % 2 == 0 else num * 3 + 1
        count += 1
    print("Reached 1 after", count, "steps")
    go = input("Try another? ")
print("Goodbye")
