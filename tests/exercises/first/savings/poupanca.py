# loses: nothing | may be flagged
valor = float(input("Valor inicial: "))
taxa = float(input("Taxa de juros: "))
anos = int(input("Quantos anos? "))
for a in range(anos):
    valor = valor + valor * taxa / 100
    print("{}º ano: R$ {}".format(a + 1, "{:.2f}".format(valor).replace(".", ",")))
