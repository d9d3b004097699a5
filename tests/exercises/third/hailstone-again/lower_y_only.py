# loses: capital
ans = "y"
while ans == "y":
    a = int(input("Where do we start? "))
    total = 0
    while a > 1:
        a = 3 * a + 1 if a % 2 else a // 2
        total += 1
    print("Total steps:", total)
    ans = input("One more time (y/n)? ")
print("Thanks for playing")
