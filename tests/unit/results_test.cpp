// The check of results, on assignments with one question and a table of replies.

#include <map>

#include <fmt/format.h>
#include <boost/test/unit_test.hpp>

#include "student.hpp"
#include "support.hpp"

namespace aliquot::testing {
BOOST_AUTO_TEST_SUITE(results_test)

/// For each answer, the model's reply with its results marked.
using Model = std::vector<std::pair<std::string, std::string>>;

/// Each answer is a rule of its own name. The student gives `replies` in the same order.
std::string judged(const Model& model, const Words& replies) {
  proctor::Assignment assignment;
  std::map<std::string, std::string> reply_to;
  for (std::size_t i = 0; i < model.size(); ++i) {
    const auto& [answer, reply] = model[i];
    assignment.rules.push_back(
        rule_with(answer, {fmt::format("Value? <<{}>>\n{}", answer, reply)}));
    reply_to[answer] = replies.at(i);
  }
  return verdicts_in(
      grade_of(assignment, [&](Screen& screen) { screen.print(reply_to[screen.ask("Go on: ")]); }));
}

/// Each row has the fair verdicts. After a question mark, any of its rules may be asked about.
void check_table(const Model& model, Table<Words, std::string> rows) {
  for (const auto& [replies, fair] : rows) {
    const std::string verdicts = judged(model, replies);
    BOOST_TEST(
        (fair.starts_with('?') ? is_fair_or_asked(verdicts, fair.substr(1)) : verdicts == fair),
        join(replies, " / ") << " gives " << verdicts);
  }
}

BOOST_AUTO_TEST_CASE(a_number_must_round_to_the_expected_one) {
  check_table({{"1", "Area: [[3.14]]"}, {"2", "Area: [[12.57]]"}, {"30", "Area: [[2827.43]]"}},
              {
                  {{"3.141593 cm2", "12.566371 cm2", "2,827.433388 cm2"}, ""},
                  {{"r=1 gives 3.1", "r=2 gives 12.6", "r=30 gives 2827.4"}, ""},
                  {{"3.14", "12.56", "2827.43"}, "?fail 2"},
                  {{"3", "13", "2827"}, "?fail 1, fail 2, fail 30"},
                  {{"3.14", "-12.57", "2827.43"}, "?fail 2"},
              });
}

BOOST_AUTO_TEST_CASE(a_number_must_stand_in_its_usual_place) {
  check_table({{"2", "Half is [[1]]"}, {"14", "Half is [[7]]"}, {"30", "Half is [[15]]"}},
              {
                  {{"1 of 100: it is 1", "1 of 100: it is 7", "1 of 100: it is 15"}, ""},
                  {{"1 of 100: it is 0", "1 of 100: it is 7", "1 of 100: it is 15"}, "fail 2"},
                  {{"It is 7", "It is 7", "It is 7"}, "?fail 2, fail 14, fail 30"},
              });
}

BOOST_AUTO_TEST_CASE(a_word_for_no_does_not_stand_for_a_message) {
  check_table(
      {{"80", "Not enough: [[20]] cents [[missing]]."},
       {"35", "Not enough: [[65]] cents [[missing]]."},
       {"100", "[[No change|...]]."}},
      {
          {{"Not enough: 20 cents missing.", "Not enough: 65 cents missing.", "No change."}, ""},
          {{"Refused, 20 missing", "Refused, 65 missing", "Just right"}, ""},
          {{"Invalid, 20 short", "Invalid, 65 short", "No change"}, "ask 80, ask 35"},
          {{"No change", "Not enough: 65 cents missing.", "No change"}, "?fail 80"},
      });
}

BOOST_AUTO_TEST_CASE(the_models_wording_does_not_contradict_its_result) {
  check_table({{"1", "Not bad, that is [[right]]"}, {"2", "That is [[wrong]]"}},
              {
                  {{"Not bad, that is right", "That is wrong"}, ""},
                  {{"That is wrong", "That is right"}, "?fail 1, fail 2"},
              });
}

BOOST_AUTO_TEST_CASE(a_result_that_is_mostly_zero_costs_only_the_rounds_that_show_a_fault) {
  check_table(
      {{"1", "Discount: [[0.00]]\nTotal: [[9.50]]"},
       {"2", "Discount: [[0.00]]\nTotal: [[19.00]]"},
       {"4", "Discount: [[3.80]]\nTotal: [[34.20]]"}},
      {
          {{"Discount 0, total 9.5", "Discount 0, total 19", "Discount 0, total 38"}, "?fail 4"},
          {{"Discount -0, total 9.5", "Discount -0, total 19", "Discount -3.8, total 34.2"},
           "ask 4"},
          {{"Discount ... -0\nSum ... 9.5", "Discount ... -0\nSum ... 19",
            "Discount ... -3.8\nSum ... 34.2"},
           "ask 4"},
      });
}

BOOST_AUTO_TEST_CASE(a_right_number_that_never_changes_is_not_called_wrong) {
  const proctor::Assignment bank{
      "",
      {rule_with("none", {"Pay in? <<0>>\nBalance: [[100]]"}),
       rule_with("some", {"Pay in? <<5>>\nBalance: [[105]]", "Pay in? <<9>>\nBalance: [[109]]"})}};
  const proctor::Grade grade = grade_of(bank, [](Screen& screen) {
    screen.ask("Amount: ");
    screen.print("You have 100");
  });
  BOOST_TEST(grade.marks.front().finding.message == "says the same whatever the answers are");
  BOOST_TEST(grade.needs_review());
}

BOOST_AUTO_TEST_CASE(one_number_does_not_stand_for_two_results_that_are_often_equal) {
  check_table(
      {{"4", "Dimes: [[0]]\nNickels: [[0]]"},
       {"8", "Dimes: [[0]]\nNickels: [[1]]"},
       {"16", "Dimes: [[1]]\nNickels: [[1]]"},
       {"17", "Dimes: [[1]]\nNickels: [[1]]"}},
      {
          {{"0 dimes, 0 nickels", "0 dimes, 1 nickels", "1 dimes, 1 nickels", "1 dimes, 1 nickels"},
           ""},
          {{"0 dimes, 0 nickels", "0 dimes, 1 nickels", "1 dimes, 3 nickels", "1 dimes, 3 nickels"},
           "fail 16, fail 17"},
      });
}

BOOST_AUTO_TEST_CASE(a_label_outweighs_a_number_that_is_right_by_chance) {
  check_table({{"25", "Quarters: [[1]]\nNickels: [[0]]"},
               {"5", "Quarters: [[0]]\nNickels: [[1]]"},
               {"10", "Quarters: [[0]]\nNickels: [[2]]"},
               {"3", "Quarters: [[0]]\nNickels: [[0]]"},
               {"76", "Quarters: [[3]]\nNickels: [[0]]"}},
              {{{"0 quarters\n4 nickels", "0 quarters\n0 nickels", "0 quarters\n1 nickels",
                 "0 quarters\n0 nickels", "3 quarters\n0 nickels"},
                "?fail 25, fail 5, fail 10"}});
}

BOOST_AUTO_TEST_CASE(working_or_a_box_around_a_number_costs_nothing) {
  check_table(
      {{"7", "Sum: [[7]]"}, {"45", "Sum: [[9]]"}, {"382", "Sum: [[13]]"}, {"4725", "Sum: [[18]]"}},
      {{{"7 = 7", "4 + 5 = 9", "3 + 8 + 2 = 13", "4 + 7 + 2 + 5 = 18"}, "?"},
       {{"7 = 7", "4 + 5 = 9", "3 + 8 + 2 = 11", "4 + 7 + 2 + 5 = 18"}, "?fail 382"}});
  check_table({{"4", "[[-4]]"}, {"15", "[[-15]]"}}, {{{"| -4|", "|-15|"}, ""}});
}

BOOST_AUTO_TEST_CASE(a_half_that_may_have_been_rounded_up_needs_review) {
  check_table({{"1", "Mean: [[87.2]]"}, {"2", "Mean: [[60.5]]"}, {"3", "Mean: [[71.0]]"}},
              {{{"87.3", "60.5", "71.0"}, "ask 1"},
               {{"87.4", "60.5", "71.0"}, "?fail 1"},
               {{"87.3", "60.6", "71.1"}, "?fail 1, fail 2, fail 3"}});
  check_table({{"3", "[[1050.00]]\n[[1102.50]]\n[[1157.62]]"}, {"2", "[[1050.00]]\n[[1102.50]]"}},
              {{{"1050.00\n1102.50\n1157.63", "1050.00\n1102.50"}, "ask 3"}});
}

BOOST_AUTO_TEST_CASE(a_zero_in_words_is_never_called_wrong) {
  check_table(
      {{"sky", "Vowels: [[0]]"}, {"sea", "Vowels: [[2]]"}, {"sun", "Vowels: [[1]]"}},
      {{{"It has no vowels", "It has 2", "It has 1"}, "?"},
       {{"It has no vowels\nYes or no?", "It has 2\nYes or no?", "It has 1\nYes or no?"}, "?"},
       {{"All consonants!", "It has 2", "It has 1"}, "ask sky"},
       {{"", "It has 2", "It has 1"}, "?fail sky"},
       {{"It has 0", "It has no vowels", "It has 1"}, "?fail sea"}});
}

BOOST_AUTO_TEST_CASE(a_respelled_phrase_is_never_called_wrong) {
  check_table({{"7", "[[first quadrant]]"},
               {"8", "[[second quadrant]]"},
               {"5", "[[on the x-axis]]"},
               {"6", "[[on the y-axis]]"}},
              {{{"Quadrant 1", "Quadrant 2", "X-Axis", "y axis"}, "?"},
               {{"1st quadrant", "Quadrant II", "xaxis", "yaxis"}, "?"},
               {{"Quadrant 1", "Quadrant 1", "y-axis", "x-axis"}, "?fail 8, fail 5, fail 6"}});
  check_table({{"17", "[[underweight]]"}, {"22", "[[normal]]"}, {"28", "[[overweight]]"}},
              {{{"under weight", "normal", "over-weight"}, "?"}});
}

BOOST_AUTO_TEST_CASE(one_wrong_reply_does_not_spoil_the_others_in_its_words) {
  check_table(
      {{"2024", "February: [[29]]"},
       {"2020", "February: [[29]]"},
       {"2023", "February: [[28]]"},
       {"1900", "February: [[28]]"}},
      {{{"Long! Days: 29", "Long! Days: 29", "Short! Days: 28", "Long! Days: 29"}, "fail 1900"}});
}

BOOST_AUTO_TEST_CASE(several_values_may_change_places_but_not_labels) {
  check_table({{"135", "[[2]] hours, [[15]] minutes"}, {"200", "[[3]] hours, [[20]] minutes"}},
              {
                  {{"Minutes: 15\nHours: 2", "Minutes: 20\nHours: 3"}, ""},
                  {{"2:15", "3:20"}, ""},
                  {{"15 hours, 2 minutes", "20 hours, 3 minutes"}, "?fail 135, fail 200"},
                  {{"2 hours", "3 hours"}, "?fail 135, fail 200"},
              });
}

BOOST_AUTO_TEST_CASE(words_pass_if_they_are_the_assignments) {
  check_table({{"1900", "[[not a leap year]]"},
               {"2023", "[[not a leap year]]"},
               {"2024", "[[a leap year]]"},
               {"2000", "[[a leap year]]"}},
              {
                  {{"Isn't a leap year", "Isn't a leap year", "LEAP YEAR", "LEAP YEAR"}, ""},
                  {{"Not leap", "Not leap", "Leap!", "Leap!"}, ""},
                  {{"No", "No", "Yes", "Yes"}, "?"},
                  {{"Yes", "No", "Yes", "Yes"}, "?fail 1900"},
                  {{"Yes", "Yes", "No", "No"}, "?fail 1900, fail 2023, fail 2024, fail 2000"},
              });
}

BOOST_AUTO_TEST_CASE(other_words_need_review_if_they_keep_the_results_apart) {
  check_table(
      {{"3", "[[odd]]"}, {"5", "[[odd]]"}, {"4", "[[even]]"}, {"6", "[[even]]"}},
      {
          {{"impair", "impair", "pair", "pair"}, "ask 3, ask 5, ask 4, ask 6"},
          {{"pair", "pair", "pair", "pair"}, "?fail 3, fail 5, fail 4, fail 6"},
          {{"not even", "not even", "even", "even"}, "?"},
          {{"odd or even? odd", "odd or even? odd", "odd or even? even", "odd or even? odd"},
           "?fail 6"},
      });
}

BOOST_AUTO_TEST_CASE(the_assignments_own_word_outweighs_a_stray_no) {
  check_table({{"1", "[[round]]"}, {"2", "[[square]]"}, {"3", "[[not a shape]]"}},
              {{{"No corners, so it is round", "Square", "Not a shape"}, "?"}});
}

BOOST_AUTO_TEST_CASE(a_list_must_be_whole_and_in_order) {
  check_table({{"6", "[[1]] [[2]] [[3]] [[6]]"}, {"9", "[[1]] [[3]] [[9]]"}},
              {
                  {{"Divisors of 6: 1, 2, 3, 6", "Divisors of 9: 1, 3, 9"}, ""},
                  {{"1\n2\n3\n6", "1\n3\n9"}, ""},
                  {{"1 2 3 6", "1 3 3 9"}, "?fail 9"},
                  {{"1 2 3", "1 3 9"}, "?fail 6"},
                  {{"1 3 2 6", "1 3 9"}, "?fail 6"},
              });
}

BOOST_AUTO_TEST_CASE(a_list_in_one_column_of_a_table_is_never_called_wrong) {
  check_table(
      {{"100", "[[110]]\n[[121]]\n[[133.1]]"}, {"200", "[[220]]\n[[242]]"}},
      {
          {{"1 110\n2 121\n3 133.1", "1 220\n2 242"}, ""},
          {{"1 10 110\n2 11 121\n3 12.1 133.1", "1 20 220\n2 22 242"}, "?"},
          {{"1 10 110\n2 10 120\n3 10 130", "1 20 220\n2 22 242"}, "?fail 100"},
          {{"1 10 110\n2 11 121\n3 12.1 133.1", "1 20 220\n2 22 242\n3 24.2 266.2"}, "?fail 200"},
      });
}

BOOST_AUTO_TEST_CASE(an_open_result_takes_any_words_but_a_number) {
  check_table({{"4", "Root: [[2]]"}, {"9", "Root: [[3]]"}, {"-4", "[[No root|]]"}},
              {
                  {{"It is 2", "It is 3", "That cannot be done"}, ""},
                  {{"It is 2", "It is 3", "It is 2"}, "fail -4"},
              });
}

BOOST_AUTO_TEST_CASE(a_message_takes_any_words_of_its_own) {
  check_table({{"4", "Root: [[2]]"}, {"9", "Root: [[3]]"}, {"-4", "[[No root|...]]"}},
              {
                  {{"Here\nIt is 2", "Here\nIt is 3", "Here\nThat cannot be done"}, ""},
                  {{"Here\nIt is 2", "Here\nIt is 3", "Here"}, "?fail -4"},
                  {{"It is 2", "It is 3", "It is -nan"}, "?fail -4"},
                  {{"It is 2", "Too hard", "Too hard"}, "?fail 9"},
                  {{"It is 5", "It is 6", "Too hard"}, "?fail 4, fail 9"},
                  {{"Too hard", "Too hard", "Too hard"}, "?fail 4, fail 9, fail -4"},
              });
}

BOOST_AUTO_TEST_CASE(a_line_of_any_length_can_be_judged) {
  std::string flood;
  for (int i = 0; i < 20'000; ++i) {
    flood += "5 golden rings ";
  }
  BOOST_TEST(judged({{"2", "[[1]] [[2]]"}, {"3", "[[1]] [[2]] [[3]]"}}, {"1 2", flood}) == "ask 3");
}

BOOST_AUTO_TEST_CASE(three_dots_can_be_a_result) {
  check_table({{"s", "[[...]]"}, {"o", "[[---]]"}},
              {{{"...", "---"}, ""}, {{"..", "---"}, "?fail s"}});
}

BOOST_AUTO_TEST_CASE(a_message_does_not_excuse_a_crash) {
  const proctor::Assignment roots{"",
                                  {rule_with("root", {"Of? <<4>>\n[[2]]"}),
                                   rule_with("none", {"Of? <<-4>>\n[[No root|...]]"})}};
  BOOST_TEST(verdicts_in(grade_of(roots, [](Screen& screen) {
               if (screen.ask_number("Of? ") < 0) {
                 screen.print("No root");
                 throw std::invalid_argument("crash");
               }
               screen.print("2");
             })) == "fail none");
}

BOOST_AUTO_TEST_CASE(one_message_is_not_taken_for_another) {
  check_table({{"1", "It is [[2]]"},
               {"2", "It is [[4]]"},
               {"0", "[[Cannot divide by zero|...]]"},
               {"x", "[[Unknown operator|...]]"}},
              {{{"2", "4", "Division by zero", "Wrong operator"}, ""}});
}

BOOST_AUTO_TEST_CASE(sorted_answers_are_a_list_whose_words_stand_for_no_other_result) {
  const auto game = [](const Words& words, const std::string& longest, const std::string& sorted) {
    return fmt::format(
        "Word? <<{}>>\nNext? <<{}>>\nLast? <<{}>>\nLongest: [[{}]]\nSorted: [[{}]]\n", words[0],
        words[1], words[2], longest, sorted);
  };
  const proctor::Assignment sorting{
      "",
      {rule_with("plain", {game({"fig", "banana", "pear"}, "banana", "banana fig pear")}),
       rule_with("repeats", {game({"tea", "coffee", "tea"}, "coffee", "coffee tea tea")}),
       rule_with("ties", {game({"tiger", "ox", "camel"}, "tiger", "camel ox tiger")})}};
  const auto judged_with = [&](std::ptrdiff_t sorted, bool sorts_first) {
    return verdicts_in(grade_of(sorting, [&](Screen& screen) {
      Words words{screen.ask("One: "), screen.ask("Two: "), screen.ask("Three: ")};
      const Words typed = words;
      std::sort(words.begin(), words.begin() + sorted);
      screen.print("Biggest: " +
                   std::ranges::max(sorts_first ? words : typed, {}, &std::string::size));
      screen.print("In order:\n" + join(words, "\n"));
    }));
  };
  BOOST_TEST(is_fair_or_asked(judged_with(3, false), ""));
  BOOST_TEST(is_fair_or_asked(judged_with(2, false), "fail ties"));
  BOOST_TEST(is_fair_or_asked(judged_with(3, true), "fail ties"));
}

BOOST_AUTO_TEST_CASE(converted_text_must_keep_its_blanks_and_capitals) {
  check_table({{"abc", "[[bcd]]"}, {"Hal", "[[Ibm]]"}, {"at one", "[[bu pof]]"}},
              {{{"Secret: bcd", "Secret: Ibm", "Secret: bu pof"}, ""},
               {{"bcd", "ibm", "bupof"}, "?fail Hal, fail at one"},
               {{"bcde", "Ibm", "bu pof"}, "?fail abc"}});
  check_table({{"rock", "[[Rock]]"}, {"paper", "[[Paper]]"}, {"scissors", "[[Scissors]]"}},
              {{{"rock wins", "paper wins", "scissors wins"}, "?"}});
}

BOOST_AUTO_TEST_CASE(an_echo_is_not_taken_for_the_result) {
  check_table({{"red blue", "[[purple]]"}, {"red red", "[[red]]"}, {"blue blue", "[[blue]]"}},
              {{{"red + blue = purple", "red + red = red", "blue + blue = blue"}, "?"},
               {{"red + blue = red", "red + red = red", "blue + blue = blue"}, "?fail red blue"}});
  check_table({{"7", "Root: [[7]]\nDigits: [[1]]"},
               {"5", "Root: [[5]]\nDigits: [[1]]"},
               {"21", "Root: [[3]]\nDigits: [[2]]"},
               {"40", "Root: [[4]]\nDigits: [[2]]"}},
              {{{"Root of 7, then, is 0\n1 digits", "Root of 5, then, is 0\n1 digits",
                 "Root of 21, then, is 3\n2 digits", "Root of 40, then, is 4\n2 digits"},
                "fail 7, fail 5"}});
}

BOOST_AUTO_TEST_CASE(a_table_must_not_have_a_row_too_many) {
  const std::string two = "7 x 1 = 7\n7 x 2 = 14\n";
  const std::string three = two + "7 x 3 = 21\n";
  check_table({{"2", "7 x 1 = [[7]]\n7 x 2 = [[14]]"},
               {"3", "7 x 1 = [[7]]\n7 x 2 = [[14]]\n7 x 3 = [[21]]"}},
              {{{two, three}, ""}, {{three + "Done", three}, "?fail 2"}});
}

BOOST_AUTO_TEST_CASE(a_reply_may_need_several_reasons) {
  check_table(
      {{"1", "[[accepted]]"},
       {"2", "[[too short]]"},
       {"3", "[[lacks digits]]"},
       {"4", "[[too short]]\n[[lacks digits]]"}},
      {
          {{"Accepted", "Too short", "Lacks digits", "Lacks digits, and too short"}, "?"},
          {{"Accepted", "Too short", "Lacks digits", "Too short"}, "?fail 4"},
          {{"Accepted", "Too short\nLacks digits", "Lacks digits", "Too short\nLacks digits"},
           "?fail 2"},
      });
}

BOOST_AUTO_TEST_CASE(a_reply_must_not_give_a_second_result) {
  check_table({{"95", "Grade: [[A]]"}, {"85", "Grade: [[B]]"}, {"20", "Grade: [[F]]"}},
              {{{"You get A\nYou get B", "You get B", "You get F"}, "?fail 95"},
               {{"You get A", "You get B\nAim for A next", "You get F\nAim for B next"}, "?"}});
}

BOOST_AUTO_TEST_CASE(a_deduction_with_a_minus_sign_needs_review) {
  check_table(
      {{"100", "Tax: [[10]]\nNet: [[90]]"},
       {"200", "Tax: [[20]]\nNet: [[180]]"},
       {"5", "Tax: [[0]]\nNet: [[5]]"}},
      {{{"Tax -$10\nNet $90", "Tax -$20\nNet $180", "Tax -$0\nNet $5"}, "ask 100, ask 200"}});
}

BOOST_AUTO_TEST_CASE(the_same_reply_for_another_result_is_wrong) {
  check_table({{"3", "[[odd]]"}, {"5", "[[odd]]"}, {"4", "[[even]]"}, {"6", "[[even]]"}},
              {{{"An odd one", "An odd one", "An even one", "An odd one"}, "fail 6"}});
}

BOOST_AUTO_TEST_CASE(a_cue_that_both_replies_have_proves_neither) {
  check_table(
      {{"7", "[[prime]]"}, {"5", "[[prime]]"}, {"4", "[[not prime]]"}, {"6", "[[not prime]]"}},
      {{{"No prime", "No prime", "A prime", "A prime"}, "ask 7, ask 5, ask 4, ask 6"}});
}

BOOST_AUTO_TEST_CASE(the_sign_of_a_grade_counts) {
  check_table({{"88", "[[B+]]"}, {"85", "[[B]]"}, {"81", "[[B-]]"}},
              {{{"You get B+.", "You get B.", "You get B-."}, ""},
               {{"You get B.", "You get B.", "You get B-."}, "?fail 88"}});
}

BOOST_AUTO_TEST_CASE(a_label_may_end_in_brackets) {
  check_table({{"6", "Nickels: [[1]]\nPennies: [[1]]"}, {"13", "Nickels: [[2]]\nPennies: [[3]]"}},
              {{{"1 nickel(s) and 1 penny(s)", "2 nickel(s) and 3 penny(s)"}, ""}});
}

BOOST_AUTO_TEST_CASE(a_triangle_of_numbers_must_keep_its_rows) {
  check_table({{"2", "[[1]]\n[[2]] [[3]]"}, {"3", "[[1]]\n[[2]] [[3]]\n[[4]] [[5]] [[6]]"}},
              {{{"Here:\n1\n2 3 ", "Here:\n1\n2 3 \n4 5 6 "}, ""},
               {{"1 2 3", "1 2 3 4 5 6"}, "?fail 2, fail 3"}});
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace aliquot::testing
