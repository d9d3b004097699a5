#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include <boost/test/unit_test.hpp>

#include "aliquot/rings/rules.hpp"
#include "aliquot/rings/terms.hpp"

namespace aliquot::testing {
BOOST_AUTO_TEST_SUITE(rings_rules_test)

using boost::test_tools::per_element;
using List = std::vector<std::int64_t>;

List listed(const rings::Progression& progression) {
  List list;
  for (const std::int64_t term : rings::terms(progression)) {
    list.push_back(term);
  }
  return list;
}

/// The oracle walks by ones, in either direction, and keeps what divides.
List multiples_met(std::int64_t from, std::int64_t to, int divisor) {
  List list;
  for (std::int64_t steps = 0; steps <= std::abs(to - from); ++steps) {
    if (const std::int64_t at = from < to ? from + steps : from - steps; at % divisor == 0) {
      list.push_back(at);
    }
  }
  return list;
}

int largest_divisor(std::int64_t number) {
  return std::max({number % 2 == 0 ? 2 : 0, number % 3 == 0 ? 3 : 0, number % 5 == 0 ? 5 : 0});
}

BOOST_AUTO_TEST_CASE(a_round_visits_min_to_max_or_nothing) {
  for (std::int64_t min = -4; min <= 4; ++min) {
    for (std::int64_t max = -4; max <= 4; ++max) {
      const List up = min <= max ? multiples_met(min, max, 1) : List();
      const List down(up.rbegin(), up.rend());
      BOOST_TEST(listed(rings::numbers({min, max, rings::Direction::up})) == up, per_element());
      BOOST_TEST(listed(rings::numbers({min, max, rings::Direction::down})) == down, per_element());
    }
  }
}

BOOST_AUTO_TEST_CASE(the_largest_divisor_decides_what_is_counted) {
  for (std::int64_t min = -32; min <= 32; ++min) {
    for (std::int64_t number = min; number <= 32; ++number) {
      BOOST_TEST_INFO_SCOPE(number << " from " << min);
      const int divisor = largest_divisor(number);
      const auto count = rings::count(number, min);
      BOOST_TEST_REQUIRE((count ? count->divisor : 0) == divisor);
      if (divisor == 5) {
        BOOST_TEST(!count->multiples.has_value());
      } else if (divisor != 0) {
        const List expected = multiples_met(divisor == 3 ? 0 : min, number, divisor);
        BOOST_TEST(listed(count->multiples.value()) == expected, per_element());
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(a_round_passes_over_numbers_without_a_line) {
  List numbers;
  for (const rings::Count& line : rings::counts({3, 12, rings::Direction::down})) {
    numbers.push_back(line.number);
  }
  BOOST_TEST(numbers == (List{12, 10, 9, 8, 6, 5, 4, 3}), per_element());
}

BOOST_AUTO_TEST_CASE(the_widest_round_is_no_list) {
  const auto all = rings::numbers({-rings::max_bound, rings::max_bound, rings::Direction::down});
  BOOST_TEST(all.size() == 2'000'000'000'000'001);
  BOOST_TEST(all[all.size() - 1] == -1'000'000'000'000'000);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace aliquot::testing
