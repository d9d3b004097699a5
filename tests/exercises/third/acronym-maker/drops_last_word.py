# loses: letters upper skip spaces
items = input("Type the long name: ").upper().split()
result = ""
for i in range(len(items) - 1):
    if items[i] not in ["OF", "AND", "THE"]:
        result += items[i][0]
print("Short name:", result)
print("Have a good day")
