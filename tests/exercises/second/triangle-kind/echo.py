# loses: nothing | may be flagged
s = [float(input(f"Length of side {i}: ")) for i in (1, 2, 3)]
if 2 * max(s) >= sum(s):
    print(f"Sides {s[0]}, {s[1]} and {s[2]} can't make a triangle.")
else:
    kind = {1: "an equilateral", 2: "an isosceles", 3: "a scalene"}[len(set(s))]
    print(f"Sides {s[0]}, {s[1]} and {s[2]} make {kind} triangle.")
