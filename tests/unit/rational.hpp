#pragma once

#include <cstddef>
#include <string>

#include <boost/multiprecision/cpp_int.hpp>

// The oracle for arithmetic: Boost's fractions, which have no quick path to get wrong.
namespace aliquot::testing {

using Integer = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                              boost::multiprecision::et_off>;
using Rational = boost::multiprecision::number<boost::multiprecision::cpp_rational_backend,
                                               boost::multiprecision::et_off>;

/// The shortest exact form, by long division. Decimals that end do so within as many places as
/// the denominator has bits.
inline std::string shortest_form(const Rational& value) {
  const Integer top = abs(numerator(value));
  const Integer bottom = denominator(value);
  std::string decimals;
  for (Integer rest = top % bottom; rest != 0; rest = rest * 10 % bottom) {
    if (decimals.size() > msb(bottom)) {
      return value.str();
    }
    decimals += (rest * 10 / bottom).str();
  }
  return (value < 0 ? "-" : "") + (top / bottom).str() + (decimals.empty() ? "" : ".") + decimals;
}

}  // namespace aliquot::testing
