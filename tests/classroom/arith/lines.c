#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const char* step(int index, const char* what) {
  static char line[100];
  printf("[%d/5] %s: ", index, what);
  if (fgets(line, sizeof line, stdin) == NULL) {
    exit(1);
  }
  return line;
}

int main(void) {
  int wins = 0;
  do {
    double p = atof(step(1, "number"));
    char op = step(2, "operator")[0];
    double q = atof(step(3, "number"));
    double guess = atof(step(4, "guess"));
    if (op == '/' && q == 0) {
      puts("undefined");
      continue;
    }
    double r = op == '+' ? p + q : op == '-' ? p - q : op == '*' ? p * q : p / q;
    if (fabs(r - guess) <= 1e-7) {
      wins++;
      puts("right :)");
    } else {
      printf("wrong :( %g %c %g = %g\n", p, op, q, r);
    }
  } while (step(5, "again")[0] == 'y');
  printf("solved: %d\n", wins);
  return 0;
}
