#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void count(int from, int to, int step) {
  for (int i = from; i <= to; i += step) {
    printf("%d ", i);
  }
  printf("\n");
}

static void verse(int n, int min) {
  if (n % 5 == 0) {
    printf("%d five golden rings!\n", n);
  } else if (n % 3 == 0) {
    count(0, n, 3);
  } else if (n % 2 == 0) {
    count(min % 2 == 0 ? min : min + 1, n, 2);
  }
}

int main(void) {
  int min, max;
  char direction[16], again[16];

  while (1) {
    printf("Min:");
    if (scanf("%d", &min) != 1) {
      return 1;
    }
    printf("Max:");
    if (scanf("%d", &max) != 1) {
      return 1;
    }
    printf("Direction (up/down):");
    if (scanf("%15s", direction) != 1) {
      return 1;
    }
    if (strcmp(direction, "up") == 0) {
      for (int n = min; n <= max; n++) {
        verse(n, min);
      }
    } else {
      for (int n = max; n >= min; n--) {
        verse(n, min);
      }
    }
    printf("Would you like to play again (Y or y for Yes)?");
    if (scanf("%15s", again) != 1) {
      return 1;
    }
    if (strcmp(again, "y") != 0 && strcmp(again, "Y") != 0) {
      printf("Thanks for playing!\n");
      return 0;
    }
    if (rand() % 2 == 0) {
      printf("Sorry, I'm too tired to play again...\n");
      return 0;
    }
    printf("Ok, here we go...\n");
  }
}
