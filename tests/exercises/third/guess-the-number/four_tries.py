# loses: last lose
magic = 37
for t in range(1, 5):
    num = int(input("Enter the magic number: "))
    if num == magic:
        print("Bingo! Number of tries:", t)
        break
    if num > magic:
        print("Nope, smaller")
    else:
        print("Nope, bigger")
else:
    print("No more tries, the magic number is", magic)
