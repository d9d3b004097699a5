# loses: good
senha = input("Digite a senha: ")
numero = any(c.isdigit() for c in senha)
maiuscula = senha[0].isupper()
if len(senha) >= 8 and numero and maiuscula:
    print("Senha aprovada")
else:
    print("Senha reprovada")
