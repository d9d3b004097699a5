#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

int ask(int by) {
  int left = -1;
  do {
    printf("Left over after dividing by %d: ", by);
    if (scanf("%d", &left) != 1)
      exit(1);
  } while (left < 0 || left >= by);
  return left;
}

int main(void) {
  const char* boasts[] = {"It is %d.\n", "%d, surely?\n", "One, 2, 3 and... %d!\n"};
  char reply = 'Y';
  srand(time(NULL) ^ getpid());
  while (reply == 'Y') {
    int a = ask(3);
    int b = ask(5);
    int c = ask(7);
    for (int n = 1; n <= 100; n++) {
      if (n % 3 == a && n % 5 == b && n % 7 == c)
        printf(boasts[rand() % 3], n);
    }
    do {
      printf("More (Y/N)? ");
      if (scanf(" %c", &reply) != 1)
        return 1;
    } while (reply != 'Y' && reply != 'N');
  }
  return 0;
}
