# loses: nothing | may be flagged
s = input("Text to test: ")
t = [c for c in s.lower() if c != " "]
same = True
for i in range(len(t) // 2):
    if t[i] != t[-1 - i]:
        same = False
if same:
    print(f"'{s}' reads the same both ways")
else:
    print(f"'{s}' does not read the same both ways")
