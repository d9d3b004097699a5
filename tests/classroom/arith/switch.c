#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static double number(const char* prompt) {
  double value;
  printf("%s", prompt);
  if (scanf("%lf", &value) != 1) {
    exit(1);
  }
  return value;
}

static char letter(const char* prompt) {
  char value;
  printf("%s", prompt);
  if (scanf(" %c", &value) != 1) {
    exit(1);
  }
  return value;
}

int main(void) {
  do {
    double a = number("Give me a number: ");
    char op = letter("Give me an operator: ");
    double b = number("Give me another number: ");
    double guess = number("Guess the result: ");
    double result = 0;
    switch (op) {
    case '+':
      result = a + b;
      break;
    case '-':
      result = a - b;
      break;
    case '*':
      result = a * b;
      break;
    case '/':
      result = a / b;
      break;
    }
    puts(fabs(result - guess) < 1e-6 ? "Right!" : "Wrong!");
  } while (letter("Another? ") == 'y');
  return 0;
}
