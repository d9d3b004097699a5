# loses: nothing | may be flagged
print("Grade Converter")
print()
n = int(input("Enter numerical grade: "))
letter = "F"
for cut, l in [(60, "D"), (70, "C"), (80, "B"), (90, "A")]:
    if n >= cut:
        letter = l
print(f"A score of {n}% earns the letter {letter}")
print("Bye!")
