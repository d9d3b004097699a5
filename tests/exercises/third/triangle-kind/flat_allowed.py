# loses: impossible
s = sorted([int(input("side: ")), int(input("side: ")), int(input("side: "))])
if s[0] + s[1] < s[2]:
    print("Error: bad sides")
elif s[0] == s[2]:
    print("equilateral")
elif s[0] == s[1] or s[1] == s[2]:
    print("isosceles")
else:
    print("scalene")
