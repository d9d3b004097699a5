#include "aliquot/shoeduel/heading.hpp"

#include <boost/test/unit_test.hpp>

#include "support.hpp"

namespace aliquot::testing {
BOOST_AUTO_TEST_SUITE(heading_test)

BOOST_AUTO_TEST_CASE(a_problem_is_found_among_words) {
  for (const auto& [heading, problem] : Table<const char*, const char*>{
           {"6.4 + 2.8 =", "6.4 + 2.8"},
           {"What is 6.4 - 2.8?", "6.4 - 2.8"},
           {"2 / 3", "2 / 3"},
           {"7-3=", "7-3"},
           {"6x7 = ___", "6x7"},
           {"-.5 \u00D7 -2", "-.5 \u00D7 -2"},
           {"1/2 + 1/4 = ?", "1/2 + 1/4"},
           {"3. What is\n8 \u2013 5? (2 points)", "8 - 5"},
           {"Q1 - 6 + 7", "6 + 7"},
           {"Question 12: Work out 6 + 7.", "6 + 7"},
       }) {
    BOOST_TEST(shoeduel::find_problem(heading).value_or("") == problem);
  }
}

BOOST_AUTO_TEST_CASE(anything_but_exactly_one_problem_is_none) {
  for (const char* heading :
       {"Q1", "Q1 - 5 points", "2026-02-16", "2/16/2026", "2/16", "Score (0-10)", "Class 4", "12",
        "1 + 2 + 3", "1 + 2 or 3 + 4", "1 + 2 = 3", "2 * (3 + 4)", "3^2 + 1", "10 + 5%",
        "x + 2 + 3", "\u221A9 + 1", "2 + 3\u00B2"}) {
    BOOST_TEST(!shoeduel::find_problem(heading), heading);
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace aliquot::testing
