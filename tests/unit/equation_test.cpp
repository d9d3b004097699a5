#include "aliquot/shoeduel/equation.hpp"

#include <string>

#include <boost/test/unit_test.hpp>

#include "aliquot/play/answers.hpp"
#include "aliquot/play/rejection.hpp"
#include "aliquot/shoeduel/plain_round.hpp"
#include "support.hpp"

namespace aliquot::testing {
BOOST_AUTO_TEST_SUITE(equation_test)

/// The four parts, or the complaint.
std::string reading(const std::string& text) {
  try {
    const auto [first, op, second, guess] = shoeduel::split_equation(text);
    return join({std::string(first), std::string(op), std::string(second), std::string(guess)},
                "|");
  } catch (const Rejection& rejection) {
    return rejection.what();
  }
}

BOOST_AUTO_TEST_CASE(the_operator_is_the_sign_with_a_number_on_each_side) {
  for (const auto& [text, parts] : Table<const char*, const char*>{
           {"6.4*2=12.8", "6.4|*|2|12.8"},
           {" 6,4 - 2,8 = 3,6 ,,", "6,4|-|2,8|3,6"},
           {"-1--2=1", "-1|-|-2|1"},
           {"1e-2-1e+2=0", "1e-2|-|1e+2|0"},
           {"1/2+1/4=3/4", "1/2|+|1/4|3/4"},
           {"1/2 / 3=1/6", "1/2|/|3|1/6"},
           {"10x10=100", "10|x|10|100"},
           {"0 x 10=0", "0|x|10|0"},
           {"6\u00F7\u22122=-3", "6|\u00F7|\u22122|-3"},
           {"-1e-2/-3e-4--1e-2/-3e-4=0", "-1e-2/-3e-4|-|-1e-2/-3e-4|0"},
       }) {
    BOOST_TEST(reading(text) == parts);
  }
}

BOOST_AUTO_TEST_CASE(a_complaint_names_the_cause) {
  for (const auto& [text, cause] : Table<std::string, std::string>{
           {"1+2", "exactly one"},
           {"1+2=3=3", "exactly one"},
           {"1/2/3=6", "ambiguous"},
           {"0x10=0", "Hexadecimal"},
           {"1+0x10=17", "Hexadecimal"},
           {"3=3", "an operator"},
           {"1+2+3=6", "an operator"},
           {"one+2=3", "a decimal number"},
       }) {
    const std::string complaint = reading(text);
    BOOST_TEST(complaint.find(cause) != std::string::npos, complaint);
  }
}

BOOST_AUTO_TEST_CASE(the_shortcut_agrees_with_the_general_path_on_all_that_it_takes) {
  const Words numbers{"0",  "-0.0", "7",   "-164.25", "007", "5.",  "999999999999999999",
                      ".5", "+5",   "1e3", "1/2",     "1,5", "0x1", "18446744073709551617"};
  const Words signs{"+", "-", "*", "/", " + ", "  -", "* ", " / ", "x", " ", "=", "%"};
  Dice dice;
  int taken = 0;
  for (int i = 0; i < 10'000; ++i) {
    const std::string text = join({dice.pick(numbers), dice.pick(signs), dice.pick(numbers),
                                   dice.pick(Words{"=", " = "}), dice.pick(numbers)},
                                  "");
    if (shoeduel::PlainRound quick; quick.read(text, ' ', false)) {
      BOOST_TEST_INFO_SCOPE(text);
      const shoeduel::Equation parts = shoeduel::split_equation(text);
      BOOST_TEST((quick.problem.first == read_number(parts.first)));
      BOOST_TEST((quick.problem.op == shoeduel::parse_operator(parts.op)));
      BOOST_TEST((quick.problem.second == read_number(parts.second)));
      BOOST_TEST((quick.guess == read_number(parts.guess)));
      ++taken;
    }
  }
  BOOST_TEST(taken > 500);
}

BOOST_AUTO_TEST_CASE(the_shortcut_leaves_what_needs_care) {
  for (const char* text :
       {"1/0=0", "1/2/3=6", "1+2=3x", "1+2=", "0x10=0", "1+9999999999999999999=0"}) {
    BOOST_TEST(!shoeduel::PlainRound().read(text, ' ', false), text);
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace aliquot::testing
