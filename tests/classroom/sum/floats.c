#include <stdio.h>
#include <stdlib.h>

static const char* ask(const char* question) {
  static char line[100];
  printf("%s\n> ", question);
  if (fgets(line, sizeof line, stdin) == NULL) {
    exit(1);
  }
  return line;
}

int main(void) {
  puts("Show your shoe who is boss");
  do {
    float x = atof(ask("1st number"));
    float y = atof(ask("2nd number"));
    float guess = atof(ask("Their sum"));
    float error = x + y - guess;
    int good = error > -0.0001f && error < 0.0001f;
    printf("%.2f + %.2f = %.2f, so you are %s.\n", x, y, x + y, good ? "right" : "wrong");
  } while (ask("More? (y/n)")[0] == 'y');
  return 0;
}
