# loses: minutes hours long
tot = int(input("Quanti secondi? "))
ore = round(tot / 3600)
minuti = tot % 3600 // 60
print("Sono", ore, "ore,", minuti, "minuti e", tot % 60, "secondi")
