#include "aliquot/proctor/assignment/marking.hpp"

#include <boost/test/unit_test.hpp>

#include "aliquot/proctor/assignment/outline.hpp"
#include "student.hpp"
#include "support.hpp"

namespace aliquot::testing {
BOOST_AUTO_TEST_SUITE(marking_test)

/// Takes the results' marks out of the dialogues, and expects them to be put back.
void check_marks(const Words& dialogues) {
  std::vector<proctor::Rule> rules;
  for (std::string text : dialogues) {
    for (const std::string_view mark : {"[[", "|]]", "|...]]", "]]"}) {
      for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark)) {
        text.erase(at, mark.size());
      }
    }
    rules.push_back(rule_with("rule" + std::to_string(rules.size()), {text}));
  }
  mark_results(rules);
  for (std::size_t i = 0; i < rules.size(); ++i) {
    BOOST_TEST(write_dialogue(rules[i].examples.front()) == dialogues[i]);
  }
}

BOOST_AUTO_TEST_CASE(what_changes_is_a_result_unless_it_is_an_echo) {
  check_marks({"Year? <<1900>>\n1900 was [[not a leap year]]; February had [[28]] days.\n",
               "Year? <<2000>>\n2000 was [[a leap year]]; February had [[29]] days.\n"});
  check_marks({"Name? <<Al>>\nAge? <<20>>\nAl, in 10 years you are [[30]].\n",
               "Name? <<Bo>>\nAge? <<7>>\nBo, in 10 years you are [[17]].\n"});
}

BOOST_AUTO_TEST_CASE(a_name_is_an_echo_in_games_of_any_length_and_outcome) {
  const std::string miss = "Guess? <<10>>\n[[Missed|...]]\n";
  check_marks({"Name? <<Al>>\nGuess? <<37>>\n[[Correct]], Al! Tries: [[1]]\n",
               "Name? <<Bo>>\n" + miss + "Guess? <<37>>\n[[Correct]], Bo! Tries: [[2]]\n",
               "Name? <<Cy>>\n" + miss + "Guess? <<50>>\n[[Lost]]! Answer: [[37]]\n"});
}

BOOST_AUTO_TEST_CASE(an_answer_that_only_some_like_replies_repeat_is_a_result) {
  check_marks({"Word? <<cat>>\nShift? <<0>>\nCode: [[cat]]\n",
               "Word? <<dog>>\nShift? <<1>>\nCode: [[eph]]\n",
               "Word? <<ox>>\nShift? <<2>>\nCode: [[qz]]\n"});
  check_marks({"Word? <<cat>>\nWord? <<stop>>\nLongest: [[cat]]\n",
               "Word? <<horse>>\nWord? <<ox>>\nWord? <<stop>>\nLongest: [[horse]]\n"});
}

BOOST_AUTO_TEST_CASE(a_line_is_marked_alike_with_or_without_a_number_after_it) {
  const std::string low = "Guess? <<10>>\nThe secret is [[higher]].\n";
  const std::string high = "Guess? <<50>>\nThe secret is [[lower]].\n";
  check_marks({low + "Guess? <<37>>\n[[Correct]]! Tries: [[2]]\n",
               "Guess? <<37>>\n[[Correct]]! Tries: [[1]]\n",
               high + low + high + "[[Lost]]! Answer: [[37]]\n"});
}

BOOST_AUTO_TEST_CASE(a_count_of_lines_is_no_result) {
  check_marks({"Sum? <<100>>\nYear 1: [[105.00]]\nYear 2: [[110.25]]\n",
               "Sum? <<200>>\nYear 1: [[210.00]]\nYear 2: [[220.50]]\n"});
}

BOOST_AUTO_TEST_CASE(a_complaint_before_a_retry_is_wording) {
  check_marks({"Score? <<95>>\nGrade: [[A]]\n", "Score? <<75>>\nGrade: [[C]]\n",
               "Score? <<101>>\nThat must be 0 to 100.\nScore? <<85>>\nGrade: [[B]]\n"});
}

BOOST_AUTO_TEST_CASE(the_reply_to_a_choice_that_a_menu_lacks_is_a_result) {
  const std::string menu = "1 first, 2 last, 3 quit: ";
  const std::string first = menu + "<<1>>\n[[Apple]]\n";
  const std::string last = menu + "<<2>>\n[[Pear]]\n";
  const std::string quit = menu + "<<3>>\n";
  check_marks({first + quit, last + quit, menu + "<<7>>\n[[Look at the menu]].\n" + first + quit});
}

BOOST_AUTO_TEST_CASE(numbers_in_a_prompt_do_not_make_it_a_menu) {
  const auto ask = [](const std::string& answer, const std::string& reply) {
    return "From 1 to 9, or 0 to stop: <<" + answer + ">>\n" + reply;
  };
  check_marks({ask("1", "[[odd]]\n") + ask("4", "[[even]]\n") + ask("0", ""),
               ask("9", "[[odd]]\n") + ask("5", "[[odd]]\n") + ask("0", "")});
}

BOOST_AUTO_TEST_CASE(a_message_in_place_of_a_number_may_be_reworded) {
  check_marks({"Number? <<9>>\nRoot: [[3]]\n", "Number? <<16>>\nRoot: [[4]]\n",
               "Number? <<-1>>\n[[It has no real root|...]].\n"});
}

BOOST_AUTO_TEST_CASE(two_messages_are_both_results) {
  const std::string take = "Do: <<take>>\nHow much? ";
  const std::string show = ".\nDo: <<show>>\nLeft: ";
  check_marks({take + "<<5>>\n[[Withdrawal accepted]]" + show + "[[95]]\n",
               take + "<<500>>\n[[Insufficient funds]]" + show + "[[100]]\n"});
  check_marks({"Word? <<sesame>>\nPassword [[accepted]].\nAgain? <<n>>\n",
               "Word? <<barley>>\nPassword [[refused]].\nAgain? <<n>>\n"});
}

BOOST_AUTO_TEST_CASE(a_menu_with_commas_is_no_part_of_a_reply) {
  const std::string menu = "Do (take, show, quit): ";
  check_marks({menu + "<<take>>\nWhich? <<1>>\n[[Removed]].\n" + menu + "<<quit>>\n",
               menu + "<<take>>\nWhich? <<9>>\n[[Invalid item]].\n" + menu + "<<quit>>\n"});
}

BOOST_AUTO_TEST_CASE(a_second_try_at_a_password_is_not_another_round) {
  const auto tries = [](const std::string& wrong) {
    return "User? <<al>>\nPassword? <<" + wrong +
           ">>\nNo.\nUser? <<al>>\nPassword? <<sesame>>\n[[Come in]]";
  };
  BOOST_TEST(!proctor::Outline({rule_with("later", {tries("lion"), tries("tiger")})}).has_rounds());
}

BOOST_AUTO_TEST_CASE(every_row_of_a_drawing_is_a_result_but_not_a_rule_above_it) {
  check_marks({"Rows? <<1>>\n---\n[[*]]\n", "Rows? <<2>>\n---\n[[*]]\n[[**]]\n"});
}

BOOST_AUTO_TEST_CASE(a_question_that_comes_as_often_as_was_said_refuses_nothing) {
  const Words dialogues{"How many? <<2>>\nValue? <<4>>\nValue? <<6>>\nTwice their sum: [[20]]\n",
                        "How many? <<1>>\nValue? <<7>>\nTwice their sum: [[14]]\n",
                        "How many? <<0>>\n[[That is too few|...]].\n"};
  check_marks(dialogues);
  const std::vector rules{rule_with("two", {dialogues[0]}), rule_with("one", {dialogues[1]})};
  BOOST_TEST(!has_bad_answer(proctor::Outline(rules).script_for(rules[0].examples[0])));
}

BOOST_AUTO_TEST_CASE(a_result_that_happens_to_be_an_answer_is_no_echo) {
  check_marks({"Three? <<5 2 9>>\nOf 5, 2 and 9 it is [[5]]\n",
               "Three? <<1 6 8>>\nOf 1, 6 and 8 it is [[6]]\n"});
}

BOOST_AUTO_TEST_CASE(a_label_is_a_result_unless_an_answer_chooses_it) {
  check_marks({"Sold? <<120>>\n[[Profit]]: [[20]]\n", "Sold? <<135>>\n[[Profit]]: [[35]]\n",
               "Sold? <<70>>\n[[Loss]]: [[30]]\n", "Sold? <<91>>\n[[Loss]]: [[9]]\n"});
  check_marks({"Do? <<a>>\nOf? <<3>>\nDouble: [[6]]\n", "Do? <<a>>\nOf? <<4>>\nDouble: [[8]]\n",
               "Do? <<b>>\nOf? <<3>>\nSquare: [[9]]\n", "Do? <<b>>\nOf? <<5>>\nSquare: [[25]]\n"});
}

BOOST_AUTO_TEST_CASE(the_number_of_a_lone_row_is_no_result) {
  check_marks({"Years? <<1>>\nYear 1: [[105]]\n",
               "Years? <<3>>\nYear 1: [[105]]\nYear 2: [[110]]\nYear 3: [[116]]\n"});
}

BOOST_AUTO_TEST_CASE(where_nothing_varies_the_echo_or_the_whole_text_is_the_result) {
  check_marks({"Name? <<Al>>\nHello, [[Al]]!\n", "Name? <<Bo>>\nHello, [[Bo]]!\n"});
  check_marks({"<<>>^D\n[[Hello, world]]\n"});
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace aliquot::testing
