#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

static char line[100];

static void prompt(const char* text) {
  puts(text);
  if (fgets(line, sizeof line, stdin) == NULL) {
    exit(1);
  }
}

static int number(const char* text) {
  int value;
  do {
    prompt(text);
  } while (sscanf(line, "%d", &value) != 1);
  return value;
}

int main(void) {
  puts("*** The Great Flarsheim, lab 3 ***");
  int letter = 'Y';
  while (letter == 'Y') {
    puts("Choose a number, 1 to 100.");
    int x = number("1) Remainder after dividing by 3?");
    int y = number("2) Remainder after dividing by 5?");
    int z = number("3) Remainder after dividing by 7?");
    if (x < 0 || x > 2 || y < 0 || y > 4 || z < 0 || z > 6) {
      puts("One of those cannot be a remainder. From the top!");
      continue;
    }

    int guess = (70 * x + 21 * y + 15 * z) % 105;
    if (guess >= 1 && guess <= 100) {
      printf("Flarsheim says: %d\n", guess);
    }

    do {
      prompt("One more? Y/N");
      letter = toupper((unsigned char)line[0]);
    } while ((letter != 'Y' && letter != 'N') || isgraph((unsigned char)line[1]));
  }
  return 0;
}
