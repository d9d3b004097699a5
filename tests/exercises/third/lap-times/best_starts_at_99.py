# loses: single
best = 99
count = 0
added = 0
while True:
    secs = int(input("How long was the lap? (0 = done) "))
    if secs <= 0:
        break
    count += 1
    added += secs
    if secs < best:
        best = secs
if count == 0:
    print("No times were entered.")
else:
    print(f"{count} lap(s) completed")
    print(f"Record: {best} sec")
    print(f"On average: {added / count:.1f} sec")
