# loses: capital
print("## Security check ##")
entry = input("Your new password: ")
score = 0
if len(entry) >= 8:
    score += 1
if any(c.isdigit() for c in entry):
    score += 1
if any(c == c.upper() for c in entry):
    score += 1
print("OK" if score == 3 else "NOT OK")
