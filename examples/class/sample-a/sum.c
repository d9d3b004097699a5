// A sample submission that is correct.
#include <math.h>
#include <stdio.h>

static double ask(const char* prompt) {
  double number = 0;
  printf("%s", prompt);
  scanf("%lf", &number);
  return number;
}

int main(void) {
  char reply = 'y';
  while (reply == 'y') {
    double first = ask("Give me a number: ");
    double second = ask("Give me another number: ");
    double guess = ask("Guess the sum: ");
    puts(fabs(first + second - guess) < 1e-9 ? "Right!" : "Wrong!");
    printf("Another? ");
    if (scanf(" %c", &reply) != 1) {
      break;
    }
  }
  return 0;
}
