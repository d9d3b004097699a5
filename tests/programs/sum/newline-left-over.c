#include <math.h>
#include <stdio.h>
int main() {
  double a, b, g;
  char c;
  do {
    printf("Give me a number: ");
    scanf("%lf", &a);
    printf("Give me another number: ");
    scanf("%lf", &b);
    printf("Guess the sum: ");
    scanf("%lf", &g);
    if (fabs(a + b - g) < 0.0001)
      printf("Right!\n");
    else
      printf("Wrong!\n");
    printf("Another? ");
    fflush(stdin);
    scanf("%c", &c);
  } while (c == 'y');
  return 0;
}
