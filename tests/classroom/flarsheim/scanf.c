#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int ask(int divisor, int largest) {
  while (1) {
    int value = 0;
    printf("Enter your number mod %d: ", divisor);
    int got = scanf("%d", &value);
    if (got == 1 && value >= 0 && value <= largest) {
      return value;
    }
    if (got == EOF || (got == 0 && scanf("%*s") == EOF)) {
      exit(1);
    }
    printf("Invalid remainder.\n");
  }
}

int main(void) {
  char again[16];
  do {
    printf("Think of a number between 1 and 100.\n");
    int r3 = ask(3, 2);
    int r5 = ask(5, 4);
    int r7 = ask(7, 6);

    int n = 1;
    while (n <= 100 && (n % 3 != r3 || n % 5 != r5 || n % 7 != r7)) {
      n++;
    }
    if (n > 100) {
      printf("There is no such number.\n");
    } else {
      printf("%d is your number. Amazing!\n", n);
    }

    do {
      printf("Play again? (Y/N) ");
      if (scanf("%15s", again) != 1) {
        return 1;
      }
    } while (strcmp(again, "Y") != 0 && strcmp(again, "N") != 0);
  } while (again[0] == 'Y');
  return 0;
}
