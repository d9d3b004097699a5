# loses: nothing | may be flagged
numbers = []
for i in range(4):
    numbers.append(int(input(f"Enter number {i + 1}: ")))
print("Smallest number:", min(numbers))
print("Largest number:", max(numbers))
