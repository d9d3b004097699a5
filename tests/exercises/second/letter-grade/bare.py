# loses: nothing | may be flagged
x = int(input())
print("FFFFFFDCBAA"[x // 10])
