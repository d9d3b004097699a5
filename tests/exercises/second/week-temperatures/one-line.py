# loses: nothing | may be flagged
n = int(input("n = "))
xs = [int(input("> ")) for _ in range(n)]
print("You entered", xs)
xs.sort()
print("min =", xs[0], " max =", xs[-1], " mean =", sum(xs) / n)
