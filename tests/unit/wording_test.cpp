#include "aliquot/proctor/judge/comparison.hpp"

#include <boost/test/unit_test.hpp>

#include "student.hpp"
#include "support.hpp"

namespace aliquot::testing {
BOOST_AUTO_TEST_SUITE(wording_test)

BOOST_AUTO_TEST_CASE(only_echoes_alternatives_and_trailing_blanks_are_overlooked) {
  const proctor::Example example = dialogue("Year? <<1900>>\nIt had [[28|twenty-eight]] days.\n");
  for (const auto& [output, place] : Table<std::string, std::string>{
           {"Year? It had 28 days.\n", ""},
           {"Year? 1900\nIt had 28 days.", ""},
           {"Year? It had twenty-eight days. \r\n\n", ""},
           {"Year?It had 28 days.\n", "line 1, column 6"},
           {"Year? 1900\nit had 28 days.\n", "line 2, column 1"},
           {"Year? It had 28 days.\nBye\n", "line 1, column 22"},
       }) {
    const auto found = compare(example, output);
    BOOST_TEST((found ? found->summary : "") ==
               (place.empty() ? "" : "the text differs at " + place));
  }
}

BOOST_AUTO_TEST_CASE(wording_and_logic_are_scored_apart) {
  const proctor::Assignment doubling{
      "",
      {rule_with("small", {"Number? <<2>>\nTwice: [[4]]"}),
       rule_with("middle", {"Number? <<7>>\nTwice: [[14]]"}),
       rule_with("large", {"Number? <<60>>\nTwice: [[120]]"}), rule_with("wording", {})}};
  const auto judged = [&](const std::string& label, int most) {
    return verdicts_in(grade_of(doubling, [&](Screen& screen) {
      screen.print(label + std::to_string(std::min(2 * screen.ask_number("Number? "), most)));
    }));
  };
  BOOST_TEST(judged("Twice: ", 999) == "");
  BOOST_TEST(judged("Doubled: ", 999) == "fail wording");
  BOOST_TEST(judged("Twice: ", 99) == "fail large");
  BOOST_TEST(judged("Doubled: ", 99) == "fail large, fail wording");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace aliquot::testing
