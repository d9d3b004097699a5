#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string_view>

#include "aliquot/number/number.hpp"

namespace aliquot {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// Any number with this many digits fits a machine integer.
inline constexpr std::int64_t machine_digits = std::numeric_limits<std::int64_t>::digits10;

/// Requires an exponent from 0 to `machine_digits`.
inline std::int64_t machine_power_of_ten(std::int64_t exponent) {
  static constexpr auto powers = [] {
    std::array<std::int64_t, machine_digits + 1> table{1};
    for (std::size_t i = 1; i < table.size(); ++i) {
      table[i] = table[i - 1] * 10;
    }
    return table;
  }();
  return powers[static_cast<std::size_t>(exponent)];
}

/// The shortcut for the usual spelling: removes a decimal such as `-164.25` from the front of
/// `text`, in one pass. It takes nothing, and returns false, unless the digits surely fit a machine
/// integer. The result is a parameter so that it is built in its final place.
inline bool take_short_decimal(std::string_view& text, Number& number) {
  const char* const end = text.data() + text.size();
  const bool negative = text.starts_with('-');
  const char* const start = text.data() + (negative ? 1 : 0);
  const char* at = start;
  std::uint64_t digits = 0;  // unsigned, so that too many wrap harmlessly before they are counted
  const auto take_digits = [&] {
    const char* const first = at;
    for (; at != end && is_digit(*at); ++at) {
      digits = digits * 10 + static_cast<unsigned char>(*at - '0');
    }
    return at - first;
  };

  if (take_digits() == 0) {
    return false;
  }
  std::int64_t places = 0;
  if (at != end && *at == '.') {
    ++at;
    places = take_digits();
  }
  if (at - start > machine_digits) {
    return false;
  }
  text = {at, end};
  const auto value = static_cast<std::int64_t>(digits);
  number = Number(negative ? -value : value, machine_power_of_ten(places));
  return true;
}

}  // namespace aliquot
