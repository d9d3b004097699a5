# loses: nothing
s = int(input("Give me a time in seconds: "))
m, sec = divmod(s, 60)
h, m = divmod(m, 60)
print(s, "seconds is", h, "hour(s),", m, "minute(s) and", sec, "second(s).")
