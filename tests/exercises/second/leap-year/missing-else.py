# loses: ordinary | may be flagged
a = int(input("Year to test: "))
if a % 4 == 0:
    if a % 100 == 0 and a % 400 != 0:
        print("Common year")
    else:
        print("Leap year")

