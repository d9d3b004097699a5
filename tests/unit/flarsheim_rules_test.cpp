#include <boost/test/unit_test.hpp>

#include "aliquot/flarsheim/rules.hpp"

namespace aliquot::testing {
BOOST_AUTO_TEST_SUITE(flarsheim_rules_test)

// By the Chinese remainder theorem, 1 to 105 leave each of the 105 triples once.
BOOST_AUTO_TEST_CASE(each_triple_reveals_its_number_if_that_is_at_most_100) {
  constexpr int none = -1;
  for (int number = 1; number <= 105; ++number) {
    BOOST_TEST(flarsheim::reveal({number % 3, number % 5, number % 7}).value_or(none) ==
               (number <= 100 ? number : none));
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace aliquot::testing
