# loses: long
print("== Time splitter ==")
t = int(input("Total seconds please: "))
h = t // 3600 % 24
m = t // 60 % 60
s = t % 60
print(f"{t} seconds = {h}h {m}m {s}s")
