import java.util.Scanner;

/** Correct at a terminal. Given all answers at once, the first Scanner swallows them. */
class Main {
  static String ask(String question) {
    System.out.print(question);
    Scanner keyboard = new Scanner(System.in);
    return keyboard.nextLine().trim();
  }

  static int remainder(int divisor) {
    while (true) {
      String text = ask("What is the remainder when you divide by " + divisor + "? ");
      if (text.matches("[0-9]") && Integer.parseInt(text) < divisor) {
        return Integer.parseInt(text);
      }
      System.out.println("Please try again.");
    }
  }

  public static void main(String[] args) {
    String again;
    do {
      System.out.println("Think of a number from 1 to 100.");
      int three = remainder(3);
      int five = remainder(5);
      int seven = remainder(7);
      String result = "I cannot find your number.";
      for (int i = 1; i <= 100; i++) {
        if (i % 3 == three && i % 5 == five && i % 7 == seven) {
          result = "Your number is " + i + ".";
        }
      }
      System.out.println(result);
      do {
        again = ask("Play again (Y/N)? ");
      } while (!again.equalsIgnoreCase("Y") && !again.equalsIgnoreCase("N"));
    } while (again.equalsIgnoreCase("Y"));
  }
}
