# loses: small
v = int(input("your number? "))
answer = "PRIME"
for j in range(2, v):
    if v % j == 0:
        answer = "NOT PRIME"
print("Result:", answer)
print("Thanks for using my program")
