// Which rule pays for which fault, with made-up programs for Flarsheim.

#include <random>

#include <fmt/format.h>
#include <boost/test/unit_test.hpp>

#include "aliquot/proctor/builtin/games.hpp"
#include "student.hpp"
#include "support.hpp"

namespace aliquot::testing {
BOOST_AUTO_TEST_SUITE(policy_test)

/// A correct program, any part of which a test may replace.
struct Solution {
  std::function<void(Screen&)> greet = [](Screen& screen) { screen.print("Think of 1 to 100."); };
  std::array<int, 3> order{3, 5, 7};
  std::function<bool(int, int)> is_valid = [](int rest, int by) { return rest >= 0 && rest < by; };
  std::function<std::string(int)> prompt = [](int by) {
    return "Remainder by " + std::to_string(by) + "? ";
  };
  std::function<std::string(int)> retry = [](int /*by*/) { return "No good. Once more: "; };
  std::function<void(Screen&, int, int)> reveal = [](Screen& screen, int number, int /*round*/) {
    screen.print("You chose " + std::to_string(number));
  };
  std::function<bool(Screen&)> again = [](Screen& screen) {
    std::string answer;
    while (answer != "Y" && answer != "N") {
      answer = screen.ask("Again (Y/N)? ");
    }
    return answer == "Y";
  };

  void operator()(Screen& screen) const {
    greet(screen);
    int round = 0;
    do {
      int number = 0;
      for (const int by : order) {
        int rest = screen.ask_number(prompt(by));
        while (!is_valid(rest, by)) {
          rest = screen.ask_number(retry(by));
        }
        number += rest * (by == 3 ? 70 : by == 5 ? 21 : 15);
      }
      reveal(screen, number % 105, ++round);
    } while (again(screen));
  }
};

const proctor::Assignment& assignment() {
  static const proctor::Assignment flarsheim = proctor::flarsheim_game.assignment();
  return flarsheim;
}

std::string judged(const Student& student) { return verdicts_in(grade_of(assignment(), student)); }

void say_one_less_above_85(Screen& screen, int number, int /*round*/) {
  screen.print("You chose " + std::to_string(number > 85 ? number - 1 : number));
}

BOOST_AUTO_TEST_CASE(questions_are_told_apart_by_their_prompts_or_else_by_position) {
  BOOST_TEST(judged(Solution{}) == "");
  BOOST_TEST(judged(Solution{.order = {7, 3, 5}}) == "");
  BOOST_TEST(judged(Solution{.prompt = [](int by) {
               return "Divide it by " + std::to_string(by) + ".\nWhat is left?\n> ";
             }}) == "");
  BOOST_TEST(judged(Solution{.prompt = [](int /*by*/) { return "Next remainder: "; }}) == "");
  BOOST_TEST(judged(Solution{.prompt = [](int /*by*/) { return ""; }}) == "");
}

BOOST_AUTO_TEST_CASE(a_message_that_nothing_fits_does_not_name_the_bounds_in_it) {
  const auto searching = [](int from, int to) {
    return Solution{.reveal = [=](Screen& screen, int number, int /*round*/) {
      screen.print(number >= from && number <= to ? "You chose " + std::to_string(number)
                                                  : "Nothing from 1 to 100 fits.");
    }};
  };
  BOOST_TEST(judged(searching(1, 100)) == "");
  BOOST_TEST(judged(searching(2, 100)) == "fail number");
  BOOST_TEST(judged(searching(1, 99)) == "fail number");
}

BOOST_AUTO_TEST_CASE(an_extra_question_costs_nothing_and_is_mentioned) {
  for (const std::string prompt : {"Your name? ", "Press Enter to start", "Ready (y/n)? "}) {
    const proctor::Grade grade =
        grade_of(assignment(), Solution{.greet = [&](Screen& screen) { screen.ask(prompt); }});
    BOOST_TEST(verdicts_in(grade) == "");
    BOOST_TEST(grade.remarks.at(0).find(prompt.substr(0, 9)) != std::string::npos);
  }
}

BOOST_AUTO_TEST_CASE(a_program_that_cannot_be_followed_needs_review_or_a_reply) {
  const Solution locked{.greet = [](Screen& screen) {
    while (screen.ask("Password: ") != "sesame") {
    }
  }};
  BOOST_TEST(grade_of(assignment(), locked).needs_review());
  const proctor::Grade helped = grade_of(assignment(), locked, {{"Password", "sesame"}});
  BOOST_TEST(verdicts_in(helped) == "");
  BOOST_TEST(!helped.needs_review());
}

BOOST_AUTO_TEST_CASE(a_wrong_number_blocks_no_other_rule) {
  BOOST_TEST(judged(Solution{.reveal = say_one_less_above_85}) == "fail number");
  BOOST_TEST(judged(Solution{.reveal = [](Screen& screen, int /*number*/, int /*round*/) {
               screen.print("You chose 58");
             }}) == "ask number");
}

BOOST_AUTO_TEST_CASE(a_fault_in_validation_costs_the_rule_for_that_question) {
  BOOST_TEST(judged(Solution{.is_valid = [](int rest, int by) {
               return rest >= 0 && (rest < by || (by == 5 && rest == 5));
             }}) == "fail validate-5");
  BOOST_TEST(judged(Solution{.is_valid = [](int rest, int by) {
               return rest < by && (rest >= 0 || by == 7);
             }}) == "fail validate-7");
}

BOOST_AUTO_TEST_CASE(to_refuse_a_valid_answer_fails_its_validation_too) {
  BOOST_TEST(judged(Solution{.is_valid = [](int rest, int by) {
               return rest >= 0 && rest < std::min(by, 6);
             }}) == "fail number, fail validate-7");
}

BOOST_AUTO_TEST_CASE(a_fault_that_shows_only_in_later_rounds_belongs_to_again) {
  BOOST_TEST(judged(Solution{.reveal = [](Screen& screen, int number, int round) {
               screen.print("You chose " + std::to_string(round == 1 ? number : 0));
             }}) == "fail again");
}

BOOST_AUTO_TEST_CASE(taking_anything_for_no_fails_only_the_rule_about_that) {
  BOOST_TEST(judged(Solution{.again = [](Screen& screen) {
               return screen.ask("Again? ") == "Y";
             }}) == "fail yes-no");
}

BOOST_AUTO_TEST_CASE(a_second_answer_to_the_offer_must_be_obeyed) {
  BOOST_TEST(judged(Solution{.again = [](Screen& screen) {
               const std::string answer = screen.ask("Again? ");
               if (answer != "Y" && answer != "N") {
                 screen.ask("Y or N: ");
               }
               return answer != "N";
             }}) == "fail yes-no");
}

BOOST_AUTO_TEST_CASE(a_prompt_that_comes_again_is_reported_as_a_refusal_and_not_as_a_result) {
  Solution strict{.is_valid = [](int rest, int by) { return rest >= 0 && rest < by - 1; }};
  strict.retry = strict.prompt;
  BOOST_TEST(grade_of(assignment(), strict).marks.front().finding.message.starts_with("refuses"));
}

BOOST_AUTO_TEST_CASE(a_hang_counts_only_if_it_happens_again) {
  for (const int stalled_run : {1, 2, 5}) {
    int run = 0;
    BOOST_TEST(judged(Solution{.greet = [&](Screen& /*screen*/) {
                 if (++run == stalled_run) {
                   Screen::hang();
                 }
               }}) == "");
  }
  BOOST_TEST(judged(Solution{.reveal = [](Screen& screen, int number, int /*round*/) {
               if (number == 100) {
                 Screen::hang();
               }
               screen.print("You chose " + std::to_string(number));
             }}) == "fail number");
}

BOOST_AUTO_TEST_CASE(a_hang_after_each_right_number_does_not_cost_the_number) {
  const auto hang = [](Screen& /*screen*/) -> bool { Screen::hang(); };
  BOOST_TEST(judged(Solution{.again = hang}) == "ask number, fail again, fail yes-no");
  BOOST_TEST(judged(Solution{.reveal = say_one_less_above_85, .again = hang}) ==
             "fail number, fail again, fail yes-no");
}

BOOST_AUTO_TEST_CASE(a_later_question_that_refuses_does_not_excuse_an_earlier_one) {
  const Student starts_over = [](Screen& screen) {
    const Solution usual;
    for (bool goes_on = true; goes_on;) {
      int number = 0;
      const bool is_valid = std::ranges::all_of(usual.order, [&](int by) {
        const int rest = screen.ask_number(usual.prompt(by));
        number += rest * (by == 3 ? 70 : by == 5 ? 21 : 15);
        return usual.is_valid(rest, std::max(by, 4));
      });
      screen.print(is_valid ? "You chose " + std::to_string(number % 105) : "No good.");
      goes_on = !is_valid || usual.again(screen);
    }
  };
  BOOST_TEST(judged(starts_over) == "fail validate-3");
}

BOOST_AUTO_TEST_CASE(a_program_that_never_takes_yes_or_no_is_still_followed) {
  Solution student;
  student.prompt = [](int by) {
    return by == 3 ? "By three? " : by == 5 ? "By five? " : "By seven? ";
  };
  student.again = [](Screen& screen) -> bool {
    screen.ask("Again (Y/N)? ");
    for (;;) {
      screen.ask("You have to type Y or N ");
    }
  };
  const proctor::Grade grade = grade_of(assignment(), student);
  BOOST_TEST(is_fair_or_asked(verdicts_in(grade), "fail again, fail yes-no"), verdicts_in(grade));
  BOOST_TEST(grade.marks.front().finding.keeps_points());
}

BOOST_AUTO_TEST_CASE(a_program_that_tosses_a_coin_earns_nothing_by_luck) {
  const proctor::Assignment sum = proctor::sum_game.assignment();
  for (unsigned seed = 1; seed <= 20; ++seed) {
    std::mt19937 coin(seed);
    const proctor::Grade grade = grade_of(sum, [&](Screen& screen) {
      for (const char* prompt : {"First: ", "Second: ", "Total: "}) {
        screen.ask(prompt);
      }
      screen.print(coin() % 2 == 0 ? "Right!" : "Wrong!");
      screen.ask("More? ");
    });
    BOOST_TEST(grade.score().sign() == 0, "seed " << seed << " gives " << verdicts_in(grade));
  }
}

/// A factor duel with this test for each side. Its score and ending follow its own verdicts.
Student duel_with(const std::array<bool (*)(int, int), 2>& is_factor) {
  return [=](Screen& screen) {
    std::array<int, 2> points{};
    do {
      for (const std::size_t side : {0U, 1U}) {
        const int number = screen.ask_number(side == 0 ? "Your number: " : "The shoe's number: ");
        const int guess = screen.ask_number(side == 0 ? "The shoe's factor: " : "Your factor: ");
        if (guess == 1 || guess == number) {
          screen.print("Too easy.");
        } else if (guess != 0 && is_factor[side](number, guess)) {
          screen.print("Yes.");
          ++points[side];
        } else {
          screen.print("Nope.");
        }
      }
      screen.print(fmt::format("Shoe {}, you {}.", points[0], points[1]));
    } while (screen.ask("Keep playing? ") == "y");
    screen.print(points[0] > points[1] ? "You have lost." : "Well played.");
  };
}

BOOST_AUTO_TEST_CASE(a_wrong_test_for_either_side_keeps_the_score_and_the_ending) {
  const proctor::Assignment factor = proctor::factor_game.assignment();
  const auto right = [](int number, int guess) { return number % guess == 0; };
  const auto swapped = [](int number, int guess) { return guess % number == 0; };
  const auto inverted = [](int number, int guess) { return number % guess != 0; };
  BOOST_TEST(verdicts_in(grade_of(factor, duel_with({right, right}))) == "fail wording");
  for (const Student& student : {duel_with({right, swapped}), duel_with({swapped, right}),
                                 duel_with({right, inverted}), duel_with({inverted, right})}) {
    BOOST_TEST(
        is_fair_or_asked(verdicts_in(grade_of(factor, student)), "fail verdict, fail wording"));
  }
}

BOOST_AUTO_TEST_CASE(a_crash_in_the_first_game_is_not_read_as_extra_questions) {
  const Student crashes_when_right = [](Screen& screen) {
    do {
      const double first = std::stod(screen.ask("First: "));
      const double second = std::stod(screen.ask("Second: "));
      if (std::stod(screen.ask("Total: ")) == first + second) {
        throw std::invalid_argument("crash");
      }
      screen.print("Wrong!");
    } while (screen.ask("More (y/n)? ") == "y");
  };
  const proctor::Grade grade = grade_of(proctor::sum_game.assignment(), crashes_when_right);
  BOOST_TEST(grade.marks.front().finding.message == "crashed after 2, 3, 5; 13 of 17 rounds right");
}

/// Checks one limit until it is kept, and then the other.
int ask_with_two_loops(Screen& screen, int by, bool is_high_first) {
  const Solution usual;
  int rest = screen.ask_number(usual.prompt(by));
  for (const bool is_high : {is_high_first, !is_high_first}) {
    while (is_high ? rest >= by : rest < 0) {
      rest = screen.ask_number(usual.retry(by));
    }
  }
  return rest;
}

BOOST_AUTO_TEST_CASE(a_loop_for_each_limit_fails_validation_in_either_order) {
  for (const bool is_high_first : {true, false}) {
    const Student student = [&](Screen& screen) {
      const Solution usual;
      do {
        int number = 70 * ask_with_two_loops(screen, 3, is_high_first);
        number += 21 * ask_with_two_loops(screen, 5, is_high_first);
        number += 15 * ask_with_two_loops(screen, 7, is_high_first);
        usual.reveal(screen, number % 105, 1);
      } while (usual.again(screen));
    };
    BOOST_TEST(judged(student) == "fail validate-3, fail validate-5, fail validate-7");
  }
}

BOOST_AUTO_TEST_CASE(a_menu_that_comes_again_is_playing_again) {
  const std::string menu = "1 doubles, 2 squares, 3 quits: ";
  const std::string doubling = menu + "<<1>>\nNumber? <<7>>\nIt is [[14]]\n";
  const std::string squaring = menu + "<<2>>\nNumber? <<5>>\nIt is [[25]]\n";
  const std::string quit = menu + "<<3>>\n";
  const proctor::Assignment calculator{
      "",
      {rule_with("double", {doubling + quit}), rule_with("square", {squaring + quit}),
       rule_with("choice", {menu + "<<9>>\nInvalid.\n" + doubling + quit}),
       rule_with("again", {doubling + squaring + quit})}};
  const auto judged_with = [&](int most_turns, int square_of_five) {
    return verdicts_in(grade_of(calculator, [&](Screen& screen) {
      for (int turns = 0, choice = 0; turns < most_turns && choice != 3;) {
        choice = screen.ask_number("Your choice: ");
        if (choice < 3) {
          const int number = screen.ask_number("Value: ");
          screen.print("= " + std::to_string(choice == 1 ? 2 * number : square_of_five));
          ++turns;
        }
      }
    }));
  };
  BOOST_TEST(judged_with(99, 25) == "");
  BOOST_TEST(judged_with(99, 10) == "ask square");
  BOOST_TEST(judged_with(1, 25) == "fail again");
}

/// The verdicts on a till that shows its menu once. With `falls_through`, it asks twice for a sum.
std::string judged_till(bool falls_through) {
  const auto add = [](int sum) {
    return fmt::format("Choice: <<1>>\nAmount to deposit: <<{}>>\n", sum);
  };
  const auto show = [](int total) {
    return fmt::format("Choice: <<2>>\nTotal: [[{}]]\nChoice: <<3>>\n", total);
  };
  const proctor::Assignment till{
      "",
      {rule_with("add", {add(50) + show(50), add(20) + add(7) + show(27)}),
       rule_with("choice", {"Choice: <<9>>\nInvalid.\n" + show(0)})}};
  return verdicts_in(grade_of(till, [&](Screen& screen) {
    screen.print("1 deposit, 2 show, 3 quit");
    for (int total = 0, choice = 0;
         (choice = screen.ask_number(falls_through ? "Go: " : "> ")) != 3;) {
      if (choice == 1) {
        total += screen.ask_number("How much? ");
        total -= falls_through ? screen.ask_number("Less: ") : 0;
      } else {
        screen.print(choice == 2 ? std::to_string(total) + " in all" : "Invalid choice");
      }
    }
  }));
}

BOOST_AUTO_TEST_CASE(a_menu_is_not_taken_for_a_question_that_it_names) {
  BOOST_TEST(judged_till(false) == "");
}

BOOST_AUTO_TEST_CASE(a_menu_that_comes_again_after_a_result_has_refused_nothing) {
  BOOST_TEST(judged_till(true) == "ask add");
}

BOOST_AUTO_TEST_CASE(a_prompt_is_no_refusal_because_a_retry_repeats_it) {
  const auto game = [](int choice, const std::string& bad, int result) {
    return fmt::format("Times? <<{}>>\n{}Of? <<5>>\nIt is [[{}]]\n", choice, bad, result);
  };
  const std::string bad = "Of? <<-1>>\nInvalid.\n";
  const proctor::Assignment times{
      "",
      {rule_with("double", {game(2, "", 10)}), rule_with("triple", {game(3, "", 15)}),
       rule_with("negative", {game(2, bad, 10), game(3, bad, 15)})}};
  BOOST_TEST(verdicts_in(grade_of(times, [](Screen& screen) {
               const int choice = screen.ask_number("Choice: ");
               int number = 0;
               while ((number = screen.ask_number(choice == 2 ? "Double: " : "Triple: ")) < 0) {
                 screen.print("Too low");
               }
               screen.print("= " + std::to_string(choice * number));
             })) == "");
}

BOOST_AUTO_TEST_CASE(the_offer_of_another_round_is_no_retry) {
  const std::string no = "Again? <<n>>\n";
  const std::string prime = "Number? <<7>>\n[[It is prime|...]]\n";
  const proctor::Assignment primes{
      "",
      {rule_with("factor",
                 {"Number? <<9>>\nFactor: [[3]]\n" + no, "Number? <<8>>\nFactor: [[2]]\n" + no}),
       rule_with("small", {"Number? <<1>>\nToo small.\n" + prime + no})}};
  BOOST_TEST(verdicts_in(grade_of(primes, [](Screen& screen) {
               const int number = screen.ask_number("Your number: ");
               screen.print(number == 9 ? "Try 3" : number == 8 ? "Try 2" : "A prime");
               screen.ask("Once more? ");
               screen.print("That was all");
             })) == "fail small");
}

BOOST_AUTO_TEST_CASE(a_name_is_not_taken_for_the_first_of_a_list_of_numbers) {
  const proctor::Assignment bill{
      "",
      {rule_with("total", {"Price? <<4>>\nPrice? <<5>>\nPrice? <<0>>\nTotal: [[9]]\n",
                           "Price? <<7>>\nPrice? <<6>>\nPrice? <<0>>\nTotal: [[13]]\n"})}};
  BOOST_TEST(verdicts_in(grade_of(bill, [](Screen& screen) {
               screen.ask("Customer name: ");
               int total = 0;
               while (const int price = screen.ask_number("Next: ")) {
                 total += price;
               }
               screen.print("Pay " + std::to_string(total));
             })) == "");
}

/// Reads to the end of the input, and prints nothing.
Words read_everything(Screen& screen) {
  Words answers;
  try {
    for (;;) {
      answers.push_back(screen.ask(""));
    }
  } catch (const Screen::Exit& exit) {
    if (exit.end != proctor::Conversation::End::exited) {
      throw;
    }
  }
  return answers;
}

BOOST_AUTO_TEST_CASE(each_reply_is_found_in_a_menu_that_reads_all_its_input_first) {
  const auto pay = [](int amount, int total) {
    return fmt::format("Do: <<pay>>\nAmount? <<{}>>\nTotal: [[{}]]\n", amount, total);
  };
  const std::string quit = "Do: <<quit>>\n";
  const proctor::Assignment till{
      "",
      {rule_with("once", {pay(20, 20) + quit, pay(7, 7) + quit}),
       rule_with("often", {pay(5, 5) + pay(30, 35) + pay(9, 44) + quit})}};
  const auto judged_with = [&](bool forgets) {
    return verdicts_in(grade_of(till, [&](Screen& screen) {
      const Words answers = read_everything(screen);
      int total = 0;
      for (std::size_t i = 0; answers.at(i) == "pay"; i += 2) {
        total = (forgets ? 0 : total) + std::stoi(answers.at(i + 1));
        screen.print("Now at " + std::to_string(total));
      }
    }));
  };
  BOOST_TEST(judged_with(false) == "");
  BOOST_TEST(judged_with(true) == "fail often");
}

BOOST_AUTO_TEST_CASE(a_complaint_that_the_model_makes_too_is_no_refusal) {
  const auto game = [](const std::string& item, const std::string& reply) {
    return "Do: <<take>>\nWhich? <<" + item + ">>\n" + reply + "\nDo: <<quit>>\n";
  };
  const proctor::Assignment shelf{
      "",
      {rule_with("take", {game("1", "Left: [[4]]"), game("2", "Left: [[3]]")}),
       rule_with("too-many", {game("9", "[[Invalid number|...]]")})}};
  BOOST_TEST(verdicts_in(grade_of(shelf, [](Screen& screen) {
               screen.print("Take or quit");
               while (screen.ask("> ") == "take") {
                 const int taken = screen.ask_number("Number: ");
                 screen.print(taken > 5 ? "Out of range" : std::to_string(5 - taken) + " remain");
               }
             })) == "");
}

BOOST_AUTO_TEST_CASE(a_rule_that_is_lost_only_for_want_of_evidence_needs_review) {
  const proctor::Assignment parity{"",
                                   {rule_with("even", {"Number? <<4>>\n[[even]]"}),
                                    rule_with("odd", {"Number? <<7>>\n[[odd]]"})}};
  const proctor::Grade grade =
      grade_of(parity, [](Screen& screen) { screen.print(screen.ask("Number? ") + " is even"); });
  BOOST_TEST(verdicts_in(grade) == "ask even, ask odd");
  BOOST_TEST(grade.needs_review());
}

BOOST_AUTO_TEST_CASE(a_correct_program_takes_few_runs) {
  int runs = 0;
  judged(Solution{.greet = [&](Screen& /*screen*/) { ++runs; }});
  BOOST_TEST(runs <= 20);
}

BOOST_AUTO_TEST_CASE(points_need_evidence) {
  const Student deaf = [](Screen& screen) { screen.print("You chose 58"); };
  const Student parrot = [](Screen& screen) {
    while (true) {
      screen.print(screen.ask(""));
    }
  };
  BOOST_TEST(grade_of(assignment(), deaf).score().to_string() == "0");
  BOOST_TEST(grade_of(assignment(), parrot).score().to_string() == "0");
}

BOOST_AUTO_TEST_CASE(reciting_the_example_earns_nothing) {
  const Student reciter = [](Screen& screen) {
    for (const std::string verdict : {"Right!", "Wrong!"}) {
      screen.ask("Give me a number: ");
      screen.ask("Give me another number: ");
      screen.ask("Guess the sum: ");
      screen.print(verdict);
      screen.ask("Another? ");
    }
  };
  BOOST_TEST(grade_of(proctor::sum_game.assignment(), reciter).score().to_string() == "0");
}

BOOST_AUTO_TEST_CASE(partial_credit_is_the_share_beyond_a_constant_reply) {
  const auto points_for = [](const Student& student) {
    return grade_of(assignment(), student, {}, true).marks.front().score.to_string();
  };
  BOOST_TEST(points_for(Solution{.reveal = say_one_less_above_85}) == "42.42");  // 50 * 84 / 99
  BOOST_TEST(points_for(Solution{.reveal = [](Screen& screen, int /*number*/, int /*round*/) {
               screen.print("You chose 58");
             }}) == "0");
}

BOOST_AUTO_TEST_CASE(a_finding_shows_the_screen_and_points_at_the_wrong_line) {
  const proctor::Finding finding =
      grade_of(assignment(),
               Solution{.reveal =
                            [](Screen& screen, int number, int /*round*/) {
                              screen.print("You chose " + std::to_string(number % 100));
                            }})
          .marks.front()
          .finding;
  BOOST_TEST(finding.message ==
             "should say \"100\" for 1, 0, 2, but says \"You chose 0\"; 99 of 100 rounds right");
  BOOST_TEST(finding.evidence.screen ==
             "Think of 1 to 100.\nRemainder by 3? 1\nRemainder by 5? 0\nRemainder by 7? 2\n"
             "You chose 0    <-- here\nAgain (Y/N)? N");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace aliquot::testing
