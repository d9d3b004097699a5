# loses: equal
a = int(input("Primeiro lado: "))
b = int(input("Segundo lado: "))
c = int(input("Terceiro lado: "))
if a >= b + c or b >= a + c or c >= a + b:
    print("Não forma um triângulo")
elif a == b or b == c or a == c:
    print("Triângulo isósceles")
elif a == b == c:
    print("Triângulo equilátero")
else:
    print("Triângulo escaleno")
