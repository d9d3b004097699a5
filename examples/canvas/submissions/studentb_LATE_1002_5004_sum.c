#include <stdio.h>

int main(void) {
  double first, second, guess;
  char again = 'y';
  while (again == 'y') {
    printf("Give me a number: ");
    scanf("%lf", &first);
    printf("Give me another number: ");
    scanf("%lf", &second);
    printf("Guess the sum: ");
    scanf("%lf", &guess);
    puts(first + second == guess ? "Right!" : "Wrong!");
    printf("Another? ");
    scanf(" %c", &again);
  }
  return 0;
}
