# loses: positive negative | may be flagged
numbers = []
for i in range(4):
    numbers.append(input(f"Number {i + 1}: "))
print("Smallest:", min(numbers))
print("Largest:", max(numbers))
