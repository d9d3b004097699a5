#include <cstdint>

#include <boost/test/unit_test.hpp>

#include "aliquot/shoeduel/rules.hpp"
#include "support.hpp"

namespace aliquot::testing {
BOOST_AUTO_TEST_SUITE(shoeduel_rules_test)

using shoeduel::FactorVerdict;
using shoeduel::Operator;

constexpr std::int64_t guess_unit = 10'000;

/// Whether `guess` ten-thousandths is right for top/bottom, by cutting and rounding to each length
/// in turn. Twelve places settle it for the small denominators used here.
bool is_right_by_trial(std::int64_t top, std::int64_t bottom, std::int64_t guess) {
  constexpr std::int64_t finest = 1'000'000'000'000;
  if (top * finest % bottom == 0) {
    return guess * bottom == top * guess_unit;
  }
  for (std::int64_t scale = 100; scale <= finest; scale *= 10) {
    const std::int64_t cut = top * scale / bottom;
    const std::int64_t rounded = (2 * top * scale + (top < 0 ? -bottom : bottom)) / (2 * bottom);
    if (guess * scale == cut * guess_unit || guess * scale == rounded * guess_unit) {
      return guess != 0;
    }
  }
  return false;
}

BOOST_AUTO_TEST_CASE(the_assignments_example_is_exact) {
  for (const auto& [op, result] : Table<Operator, const char*>{
           {Operator::add, "9.2"},
           {Operator::subtract, "3.6"},
           {Operator::multiply, "17.92"},
           {Operator::divide, "16/7"},
       }) {
    BOOST_TEST(shoeduel::calculate(Number(64, 10), op, Number(28, 10)).to_string() == result);
  }
}

BOOST_AUTO_TEST_CASE(every_guess_near_a_result_is_judged_as_by_trial) {
  for (const std::int64_t top : {-200, -2, -1, 0, 1, 2, 5, 22, 100, 299, 1000}) {
    for (const std::int64_t bottom : {1, 3, 7, 8, 11, 101, 300, 999, 1001, 3000}) {
      const std::int64_t nearest = top * guess_unit / bottom;
      for (std::int64_t guess = nearest - 120; guess <= nearest + 120; ++guess) {
        BOOST_TEST(shoeduel::is_right(Number(top, bottom), Number(guess, guess_unit)) ==
                       is_right_by_trial(top, bottom, guess),
                   guess << "e-4 for " << top << '/' << bottom);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(an_endless_guess_is_right_only_if_equal) {
  BOOST_TEST(shoeduel::is_right(Number(2, 3), Number(4, 6)));
  BOOST_TEST(!shoeduel::is_right(Number(2, 3), Number(2'000'000, 3'000'001)));
}

BOOST_AUTO_TEST_CASE(a_tolerance_includes_both_its_ends) {
  for (std::int64_t guess = 90; guess <= 110; ++guess) {
    BOOST_TEST(shoeduel::is_within(Number(1), Number(guess, 100), Number(5, 100)) ==
               (guess >= 95 && guess <= 105));
  }
}

BOOST_AUTO_TEST_CASE(a_factor_scores_unless_it_is_too_easy) {
  for (const auto& [number, guess, verdict] : Table<int, int, FactorVerdict>{
           {156, 3, FactorVerdict::factor},
           {156, -3, FactorVerdict::factor},
           {156, 5, FactorVerdict::not_factor},
           {156, 0, FactorVerdict::not_factor},
           {156, 312, FactorVerdict::not_factor},
           {17, 1, FactorVerdict::too_easy},
           {17, -1, FactorVerdict::too_easy},
           {17, 17, FactorVerdict::too_easy},
           {17, -17, FactorVerdict::too_easy},
           {1, 1, FactorVerdict::too_easy},
       }) {
    BOOST_TEST((shoeduel::judge_factor(Number(number), Number(guess)) == verdict));
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace aliquot::testing
