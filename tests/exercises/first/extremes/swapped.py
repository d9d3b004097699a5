# loses: positive negative ties | may be flagged
numbers = []
for i in range(4):
    numbers.append(int(input(f"Number {i + 1}: ")))
print("Smallest:", max(numbers))
print("Largest:", min(numbers))
