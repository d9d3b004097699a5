# loses: nothing
caixas = 20
while True:
    op = input("[1] Entrada [2] Saída [3] Consultar [4] Sair: ")
    if op == "4":
        break
    if op == "1":
        caixas += int(input("Quantidade: "))
    elif op == "2":
        q = int(input("Quantidade: "))
        if q > caixas:
            print("Estoque insuficiente!")
            continue
        caixas -= q
    elif op == "3":
        print(f"Há {caixas} caixas no estoque")
    else:
        print("Opção inválida!")
print("Até logo!")
