#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>

#include "aliquot/number/number.hpp"

namespace aliquot {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// The shortcut for the usual spelling: removes a decimal such as `-164.25` from the front of
/// `text`, in one pass. It takes nothing unless the digits surely fit a machine integer.
inline std::optional<Number> take_short_decimal(std::string_view& text) {
  const bool negative = text.starts_with('-');
  const std::size_t start = negative ? 1 : 0;
  std::size_t at = start;
  // Unsigned, so that too many digits wrap harmlessly before they are counted.
  std::uint64_t digits = 0;
  std::uint64_t scale = 1;
  for (; at < text.size() && is_digit(text[at]); ++at) {
    digits = digits * 10 + static_cast<std::uint64_t>(text[at] - '0');
  }
  if (at == start) {
    return std::nullopt;
  }
  if (at < text.size() && text[at] == '.') {
    for (++at; at < text.size() && is_digit(text[at]); ++at) {
      digits = digits * 10 + static_cast<std::uint64_t>(text[at] - '0');
      scale *= 10;
    }
  }
  if (at - start > std::numeric_limits<std::int64_t>::digits10) {
    return std::nullopt;
  }
  text.remove_prefix(at);
  const auto value = static_cast<std::int64_t>(digits);
  return Number(negative ? -value : value, static_cast<std::int64_t>(scale));
}

}  // namespace aliquot
