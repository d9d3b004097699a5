# loses: nothing | may be flagged
print("Give me 4 whole numbers.")
nums = [int(input("> ")) for k in range(4)]
print("You entered", nums)
nums.sort()
print(f"min = {nums[0]}, max = {nums[-1]}")
