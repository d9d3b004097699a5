# loses: ordinary | may be flagged
a = int(input("year please "))
if a % 4 == 0:
    if a % 100 == 0:
        if a % 400 == 0:
            print("Leap")
        else:
            print("Not leap")
    else:
        print("Leap")
