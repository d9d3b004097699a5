#include <math.h>
#include <stdio.h>

int main(void) {
  double a, b, guess;
  char again;
  do {
    printf("Give me a number: ");
    if (scanf("%lf", &a) != 1) {
      return 1;
    }
    printf("Give me another number: ");
    if (scanf("%lf", &b) != 1) {
      return 1;
    }
    printf("Guess the result: ");
    if (scanf("%lf", &guess) != 1) {
      return 1;
    }
    if (fabs(a + b - guess) < 1e-6) {
      printf("Right!\n");
    } else {
      printf("Wrong!\n");
    }
    printf("Another? ");
    if (scanf(" %c", &again) != 1) {
      return 1;
    }
  } while (again == 'y');
  return 0;
}
