# loses: nothing | may be flagged
saldo = 100.0
while True:
    print("[1] Depositar [2] Sacar [3] Saldo [4] Sair")
    op = input("Opcao: ")
    if op == "4":
        print("Volte sempre")
        break
    if op == "1":
        saldo += float(input("Valor do deposito: "))
    elif op == "2":
        v = float(input("Valor do saque: "))
        if v > saldo:
            print("Saldo insuficiente")
        else:
            saldo -= v
    elif op == "3":
        print("Seu saldo: R$ %.2f" % saldo)
    else:
        print("Opcao invalida")
