# loses: again yes-no | may be flagged
# Flarsheim

print('Welcome to the Flarsheim Guesser!')
print('Please think of a number between and including 1 and 100.')
nums = []
for div in 3, 5, 7:
    val = int(input('What is the remainder when your number is divided by %d ? ' % div))
    while val < 0 or val >= div:
        print('The value entered must be less than %d and not negative' % div)
        val = int(input('What is the remainder when your number is divided by %d ? ' % div))
    nums.append(val)
for i in range(1, 101):
    if i % 3 == nums[0] and i % 5 == nums[1] and i % 7 == nums[2]:
        print('Your number was', i)
print('How amazing is that?')
