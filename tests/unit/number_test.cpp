#include "aliquot/number/number.hpp"

#include <array>
#include <cstdint>
#include <limits>
#include <stdexcept>
#include <string>
#include <vector>

#include <boost/test/unit_test.hpp>

#include "rational.hpp"
#include "support.hpp"

namespace aliquot::testing {
BOOST_AUTO_TEST_SUITE(number_test)

constexpr std::int64_t lowest = std::numeric_limits<std::int64_t>::min();
constexpr std::int64_t highest = std::numeric_limits<std::int64_t>::max();

/// One value, as the library and the oracle hold it.
struct Twin {
  Number number;
  Rational exact;
};

/// Fractions of machine integers whose sums and products overflow, and big numbers beside them.
std::vector<Twin> edges() {
  std::vector<Twin> twins;
  for (const std::int64_t top : {lowest, lowest + 1, -3'037'000'500, std::int64_t{-1},
                                 std::int64_t{0}, std::int64_t{6}, highest / 2 + 1, highest}) {
    for (const std::int64_t bottom :
         {std::int64_t{1}, std::int64_t{15}, 1'000'000'000'000'000'000, highest}) {
      twins.push_back({Number(top, bottom), Rational(top) / bottom});
    }
  }
  for (const unsigned bits : {63U, 64U, 127U, 128U}) {
    for (const Integer& whole : {Integer(1) << bits, (Integer(1) << bits) - 1}) {
      twins.push_back({Number::from_digits(whole.str(), 0), Rational(whole)});
      twins.push_back({-Number::from_digits(whole.str(), -1), Rational(-whole) / 10});
    }
  }
  return twins;
}

void check_same(const Number& number, const Rational& exact) {
  const bool whole = denominator(exact) == 1;
  const bool fits = whole && exact >= lowest && exact <= highest;
  BOOST_TEST(number.to_string() == shortest_form(exact));
  BOOST_TEST(number.sign() == exact.sign());
  BOOST_TEST(number.is_whole() == whole);
  BOOST_TEST(number.to_int64().has_value() == fits);
  BOOST_TEST(Rational(number.to_int64().value_or(0)) == (fits ? exact : 0));
}

BOOST_AUTO_TEST_CASE(signs_agree_with_the_oracle_at_the_edges) {
  for (const auto& [number, exact] : edges()) {
    check_same(number, exact);
    check_same(-number, -exact);
    check_same(abs(number), abs(exact));
  }
}

BOOST_AUTO_TEST_CASE(arithmetic_and_order_agree_with_the_oracle_at_the_edges) {
  const std::vector<Twin> twins = edges();
  for (const Twin& a : twins) {
    for (const Twin& b : twins) {
      BOOST_TEST_INFO_SCOPE(a.exact.str() + " and " + b.exact.str());
      check_same(a.number + b.number, a.exact + b.exact);
      check_same(a.number - b.number, a.exact - b.exact);
      check_same(a.number * b.number, a.exact * b.exact);
      if (b.exact != 0) {
        check_same(a.number / b.number, a.exact / b.exact);
      }
      BOOST_TEST((a.number < b.number) == (a.exact < b.exact));
      BOOST_TEST((a.number == b.number) == (a.exact == b.exact));
    }
  }
}

BOOST_AUTO_TEST_CASE(digits_are_decimal_and_scale_by_any_power_of_ten) {
  for (const auto& [digits, value] : Table<const char*, const char*>{
           {"0", "0"},
           {"010", "10"},
           {"999999999999999999", "999999999999999999"},
           {"0009999999999999999999", "9999999999999999999"},
       }) {
    Rational exact = Rational(value) / Rational(pow(Integer(10), 40));
    for (int exponent = -40; exponent <= 40; ++exponent, exact *= 10) {
      check_same(Number::from_digits(digits, exponent), exact);
    }
  }
}

BOOST_AUTO_TEST_CASE(decimal_places_are_those_of_the_shortest_form) {
  constexpr int endless = -1;
  for (const auto& [number, places] : Table<Number, int>{
           {Number(0, 3), 0},
           {Number(1200, 100), 0},
           {Number(3, 6), 1},
           {Number(-1, 1024), 10},
           {Number(2, 3), endless},
           {Number::from_digits("100", -500), 498},
           {Number::from_digits("1", -500) / Number(7), endless},
       }) {
    BOOST_TEST(number.decimal_places().value_or(endless) == places);
  }
}

BOOST_AUTO_TEST_CASE(long_fractions_are_printed_in_lowest_terms) {
  Dice dice;
  const auto some_integer = [&] {
    Integer value = 1;
    for (std::int64_t words = dice.between(0, 12); words > 0; --words) {
      value = (value << 32U) + dice.pick(std::array{std::int64_t{0}, dice.between(0, 0xFFFF'FFFF)});
    }
    return value;
  };
  for (int i = 0; i < 200; ++i) {
    const Integer common = some_integer();
    const Integer top = common * some_integer();
    const Integer bottom = common * some_integer();
    check_same(Number::from_digits(top.str(), 0) / Number::from_digits(bottom.str(), 0),
               Rational(top) / bottom);
  }
}

BOOST_AUTO_TEST_CASE(division_by_zero_throws) {
  const Number big = Number::from_digits("1", 30);
  BOOST_CHECK_THROW(Number(1) / Number(), std::domain_error);
  BOOST_CHECK_THROW(Number(1) / (big + -big), std::domain_error);
}

BOOST_AUTO_TEST_CASE(a_denominator_must_be_positive) {
  BOOST_CHECK_THROW(Number(1, 0), std::domain_error);
  BOOST_CHECK_THROW(Number(1, -2), std::domain_error);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace aliquot::testing
