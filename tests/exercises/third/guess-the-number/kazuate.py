# loses: nothing
kotae = 37
for kai in range(1, 6):
    yosou = int(input("数を入力してください: "))
    if yosou == kotae:
        print(f"正解！{kai}回で当たりました。")
        break
    if yosou < kotae:
        print("小さすぎます")
    else:
        print("大きすぎます")
else:
    print(f"残念！答えは{kotae}でした。")
