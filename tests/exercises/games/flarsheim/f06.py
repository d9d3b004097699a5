# loses: nothing | may be flagged
import sys
print("~~ flarsheim ~~")
while 1:
    print("choose any whole number up to 100 and dont tell me")
    a = input("remainder after dividing by three? ")
    while a not in ["0","1","2"]:
        a = input("nope. remainder after dividing by three? ")
    b = input("and by five? ")
    while b not in ["0","1","2","3","4"]:
        b = input("nope. and by five? ")
    c = input("last one, by seven? ")
    while c not in ["0","1","2","3","4","5","6"]:
        c = input("nope. last one, by seven? ")
    for i in range(1,101):
        if str(i%3)==a and str(i%5)==b and str(i%7)==c:
            print("was it",i,"? of course it was")
    while 1:
        z = input("go again? Y or N ")
        if z.lower()=="n":
            sys.exit()
        if z.lower()=="y":
            break
        print("what?")
