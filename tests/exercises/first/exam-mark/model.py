mark = int(input("Enter the mark (0-100): "))
while mark < 0 or mark > 100:
    print("Invalid mark.")
    mark = int(input("Enter the mark (0-100): "))
if mark >= 50:
    print("Pass")
else:
    print("Fail")
