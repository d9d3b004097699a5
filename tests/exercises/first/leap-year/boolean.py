# loses: nothing | may be flagged
def is_leap(n):
    return n % 400 == 0 or (n % 4 == 0 and n % 100 != 0)

n = int(input("Year: "))
print("Leap year:", is_leap(n))
