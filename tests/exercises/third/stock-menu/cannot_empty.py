# loses: remove
have = 20
sel = ""
while sel != "4":
    sel = input("1 store / 2 fetch / 3 report / 4 leave: ")
    if sel == "1":
        have += int(input("Store how many boxes? "))
    elif sel == "2":
        want = int(input("Fetch how many boxes? "))
        if want < have:
            have -= want
        else:
            print("Request refused, stock too low")
    elif sel == "3":
        print("Boxes on the shelf:", have)
    elif sel == "4":
        print("Have a nice day")
    else:
        print("No such option")
