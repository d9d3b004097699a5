# loses: nothing | may be flagged
done = False
while not done:
    a = input("num1 ")
    o = input("op ")
    b = input("num2 ")
    if o == "/" and float(b) == 0:
        print("not allowed")
    else:
        print(eval(a + o + b))
    done = input("more? ") == "n"
