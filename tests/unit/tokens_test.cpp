#include "aliquot/proctor/assignment/tokens.hpp"

#include <boost/test/unit_test.hpp>

#include "aliquot/proctor/run/screen.hpp"
#include "support.hpp"

namespace aliquot::testing {
BOOST_AUTO_TEST_SUITE(tokens_test)

using proctor::tokenise;

BOOST_AUTO_TEST_CASE(numbers_are_read_in_any_usual_format) {
  for (const auto& [text, numbers] : Table<std::string, std::vector<double>>{
           {"It is 58.", {58}},
           {"Total: $1,234.50", {1234.5}},
           {"96,99,102", {96, 99, 102}},
           {"from 1-100", {1, 100}},
           {"x = -3, y=-.5", {-3, -0.5}},
           {"it is...5", {5}},
           {"1.5e+03 or 2.5E2", {1500, 250}},
           {"-$4", {-4}},
       }) {
    BOOST_TEST(proctor::numbers_of(tokenise(text)) == numbers, text);
  }
}

BOOST_AUTO_TEST_CASE(words_lose_their_case_accents_and_contractions) {
  BOOST_TEST(words_of(tokenise("That ISN'T it;\nyou don’t, I'm sure. DÉJÀ")) ==
             (Words{"that", "is", "not", "it", "you", "do", "not", "im", "sure", "deja"}));
}

BOOST_AUTO_TEST_CASE(a_prompt_is_the_last_line_with_a_word) {
  const std::string text = "Welcome\nYour guess?\n\n> ";
  BOOST_TEST(text_of(prompt_line(tokenise(text)), text) == "Your guess?");
}

BOOST_AUTO_TEST_CASE(a_screen_shows_what_the_player_sees) {
  for (const auto& [output, screen] : Table<std::string, std::string>{
           {"\x1b[1;31mWrong!\x1b[0m\r\n", "Wrong!\n"},
           {"thinking...\rIt is 58\n", "It is 58\n"},
           {"59\b8", "58"},
           {"It is 58\x1b[2JAgain?", "It is 58\nAgain?"},
           {"cut short \x1b[", "cut short "},
       }) {
    BOOST_TEST(proctor::as_on_screen(output) == screen);
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace aliquot::testing
