#pragma once

#include <cstdint>
#include <string_view>
#include <variant>

#include "aliquot/number/number.hpp"

namespace aliquot {

/// The most digits that a typed decimal may have, once it is written out without an exponent.
inline constexpr std::int64_t max_typed_digits = 10'000;

/// Why a text is not taken as a number.
enum class Misspelling {
  not_a_number,
  not_finite,        ///< nan, inf
  hexadecimal,       ///< 0x10
  ambiguous_comma,   ///< 1,000
  grouped_digits,    ///< 1,234.5 or 1 000
  zero_denominator,  ///< 1/0
  too_many_digits,   ///< past max_typed_digits
};

/// Reads the whole of `text`, which is UTF-8, as a decimal or as a fraction of two decimals:
/// `+5`, `007`, `.5`, `5.`, `6,4`, `1.5E-2`, `3/4`. The locale plays no part.
std::variant<Number, Misspelling> parse_number(std::string_view text);

/// Whether somebody could have meant `text` as one number, even if it is refused as one.
bool could_be_number(std::string_view text);

}  // namespace aliquot
