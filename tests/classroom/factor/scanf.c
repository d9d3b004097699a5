#include <stdio.h>
#include <stdlib.h>

static int ask(const char* prompt) {
  int value;
  printf("%s", prompt);
  if (scanf("%d", &value) != 1) {
    exit(1);
  }
  return value;
}

static int check(int n, int f) {
  if (f == 0 || n % f != 0) {
    printf("Nope, %d is not a factor of %d.\n", f, n);
  } else if (f == 1 || f == n) {
    printf("Sorry, %d is a factor of %d, but it's too easy.\n", f, n);
  } else {
    printf("Yes, %d is indeed a factor of %d.\n", f, n);
    return 1;
  }
  return 0;
}

int main(void) {
  int shoe = 0, you = 0;
  char again;
  do {
    int n = ask("Pick a number: ");
    shoe += check(n, ask("Now let your shoe guess a factor: "));
    n = ask("Now let your shoe pick a number: ");
    you += check(n, ask("And you pick a factor: "));
    printf("Score is %d for your shoe, %d for you.  Keep playing? ", shoe, you);
    if (scanf(" %c", &again) != 1) {
      return 1;
    }
  } while (again == 'y');

  if (shoe > you) {
    printf("You have lost the game to your shoe.\n");
  } else if (shoe == you) {
    printf("You have tied the game with your shoe.\n");
  } else {
    printf("Your shoe has lost the game to you.\n");
  }
  return 0;
}
