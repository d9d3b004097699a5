import java.util.Scanner;

class Main {
  static String ask(String prompt) {
    System.out.print(prompt);
    return new Scanner(System.in).nextLine();
  }

  public static void main(String[] arguments) throws Exception {
    do {
      double a = Double.parseDouble(ask("First number? "));
      double b = Double.parseDouble(ask("Second number? "));
      double guess = Double.parseDouble(ask("Their sum? "));
      System.out.println("Let me think...");
      Thread.sleep(500);
      System.out.println(Math.abs(a + b - guess) < 1e-6 ? "Correct!" : "Incorrect.");
    } while (ask("Again? ").equals("y"));
  }
}
