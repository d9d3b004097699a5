#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static char line[100];

static void ask(const char* question) {
  puts(question);
  if (fgets(line, sizeof line, stdin) == NULL) {
    exit(1);
  }
}

int main(void) {
  srand((unsigned)time(NULL));
  for (;;) {
    ask("What is the min?");
    int min = atoi(line);
    ask("What is the max?");
    int max = atoi(line);
    ask("Which direction, up or down?");
    int step = line[0] == 'u' ? 1 : -1;

    for (int n = step > 0 ? min : max; n >= min && n <= max; n += step) {
      if (n % 5 == 0) {
        printf("%d FIVE GOLDEN RINGS!!!\n", n);
      } else if (n % 3 == 0) {
        for (int t = 0; t < n; t += 3) {
          printf("%d\t", t);
        }
        printf("%d\n", n);
      } else if (n % 2 == 0) {
        for (int e = min + abs(min % 2); e < n; e += 2) {
          printf("%d\t", e);
        }
        printf("%d\n", n);
      }
    }

    ask("Do you want to play again? (y = yes)");
    if (line[0] != 'y' && line[0] != 'Y') {
      puts("Thanks for playing");
      break;
    }
    if (rand() % 2) {
      puts("Sorry, too tired to play again");
      break;
    }
    puts("Okay, here we go");
  }
  return 0;
}
