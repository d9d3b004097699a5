#include <stdio.h>
#include <stdlib.h>

static const char* ask(int player, const char* what) {
  static char line[100];
  printf("Player %d (%s), %s\n", player + 1, player ? "shoe" : "you", what);
  if (fgets(line, sizeof line, stdin) == NULL) {
    exit(1);
  }
  return line;
}

int main(void) {
  int score[2] = {0, 0};
  do {
    for (int p = 0; p < 2; p++) {
      int number = atoi(ask(p, "pick a number."));
      int guess = atoi(ask(1 - p, "guess a factor."));
      if (guess == 1 || guess == number) {
        printf("Sorry, %d is too easy.\n", guess);
      } else if (guess != 0 && number % guess == 0) {
        printf("Yes, %d is a factor of %d.\n", guess, number);
        score[1 - p]++;
      } else {
        printf("No, %d isn't a factor of %d.\n", guess, number);
      }
    }
    printf("SCORE shoe %d - you %d\n", score[1], score[0]);
  } while (ask(0, "keep playing? y/n")[0] == 'y');

  if (score[0] == score[1]) {
    puts("Nobody wins.");
  } else {
    puts(score[0] > score[1] ? "You won." : "You lost.");
  }
  return 0;
}
