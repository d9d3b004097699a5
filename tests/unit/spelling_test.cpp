#include "aliquot/number/spelling.hpp"

#include <string>
#include <variant>

#include <boost/test/unit_test.hpp>

#include "support.hpp"

namespace aliquot::testing {
BOOST_AUTO_TEST_SUITE(spelling_test)

using Parsed = std::variant<Number, Misspelling>;

void check_all(const Words& texts, const Parsed& expected) {
  for (const std::string& text : texts) {
    BOOST_TEST((parse_number(text) == expected), "misread: " << text);
  }
}

BOOST_AUTO_TEST_CASE(a_value_has_many_spellings) {
  check_all({"0", "-0", "0.000", "0e999999999", "0/7"}, Number(0));
  check_all({"10", "+10", "010", "10.", "10.0", "10,0", "1e1", "1E+1", "20/2"}, Number(10));
  check_all({".5", "0,5", "0,500", "5e-1", "1/2", "-1/-2", "1.5/3", "1e2/2e2"}, Number(1, 2));
  check_all({"-0.015", "\u22120.015", "-1.5E-2", "-1,5e\u22122", "3/-200"}, Number(-15, 1000));
  check_all({"1234,567", "1234.567"}, Number(1'234'567, 1000));
}

BOOST_AUTO_TEST_CASE(a_refusal_has_its_cause) {
  check_all({"", "-", ".", "5abc", "--5", "+-5", "1e", "e5", "5,", ",5", "1/", "1/2/3", " 5"},
            Misspelling::not_a_number);
  check_all({"nan", "NaN", "-inf", "Infinity"}, Misspelling::not_finite);
  check_all({"0x10", "-0XfF"}, Misspelling::hexadecimal);
  check_all({"1,000", "-999,999", "1/1,000"}, Misspelling::ambiguous_comma);
  check_all({"1,234.5", "1 000", "1\u00A0000", "1.234,5", "1,000,000", "1'000"},
            Misspelling::grouped_digits);
  check_all({"1/0", "0/0.0"}, Misspelling::zero_denominator);
}

BOOST_AUTO_TEST_CASE(the_limit_counts_digits_written_out_in_full) {
  check_all({"1e9999", "1" + std::string(9999, '0')}, Number::from_digits("1", 9999));
  check_all({"1e-9999"}, Number::from_digits("1", -9999));
  check_all(
      {"1e10000", "1e-10000", "1/1e10000", "1e99999999999999999999", std::string(10'001, '7')},
      Misspelling::too_many_digits);
}

BOOST_AUTO_TEST_CASE(a_misspelt_number_could_still_be_one) {
  for (const char* text : {"12", "12,0", "1,000", "1 000", "1/0", "0x10"}) {
    BOOST_TEST(could_be_number(text), text);
  }
  for (const char* text : {"", "Ann", "Nan", "2 3", "1,2,3"}) {
    BOOST_TEST(!could_be_number(text), text);
  }
}

BOOST_AUTO_TEST_CASE(a_printed_number_reads_back_equal) {
  Dice dice;
  for (int i = 0; i < 2000; ++i) {
    const Number fraction(dice.between(-1'000'000'000, 1'000'000'000), dice.between(1, 20));
    const Number number = fraction * Number::from_digits("1", dice.between(-30, 30));
    check_all({number.to_string()}, number);
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace aliquot::testing
