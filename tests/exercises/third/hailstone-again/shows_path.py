# loses: nothing
while True:
    path = [int(input("n: "))]
    while path[-1] != 1:
        v = path[-1]
        path.append(3 * v + 1 if v % 2 else v // 2)
    print(" -> ".join(str(p) for p in path))
    print("number of moves:", len(path) - 1)
    if input("continue? ").lower().startswith("n"):
        print("ok, stopping")
        break
