# loses: nothing
s = input("Enter password to test: ")
long_enough = len(s) >= 8
has_digit = any(map(str.isdigit, s))
has_upper = any(map(str.isupper, s))
print("Length ok:", long_enough)
print("Has digit:", has_digit)
print("Has capital:", has_upper)
print("Verdict:", "PASS" if long_enough and has_digit and has_upper else "FAIL")
