#include "aliquot/number/spelling.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <optional>
#include <string>

#include "aliquot/number/short_decimal.hpp"

namespace aliquot {
namespace {

using Parsed = std::variant<Number, Misspelling>;

/// Removes whichever of `prefixes` starts the text, and says whether one did.
bool take(std::string_view& text, std::initializer_list<std::string_view> prefixes) {
  for (const std::string_view prefix : prefixes) {
    if (text.starts_with(prefix)) {
      text.remove_prefix(prefix.size());
      return true;
    }
  }
  return false;
}

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits(text.begin(), std::ranges::find_if_not(text, is_digit));
  text.remove_prefix(digits.size());
  return digits;
}

/// Removes a sign, if there is one, and says whether it was a minus.
bool take_sign(std::string_view& text) { return !take(text, {"+"}) && take(text, {"-", "\u2212"}); }

/// 0 where there is no exponent, and nothing for an `e` without digits.
std::optional<std::int64_t> take_exponent(std::string_view& text) {
  if (!take(text, {"e", "E"})) {
    return 0;
  }
  const bool negative = take_sign(text);
  const std::string_view digits = take_digits(text);
  if (digits.empty()) {
    return std::nullopt;
  }
  // Far past the limit on digits, the exact size no longer matters.
  constexpr std::int64_t enormous = 1'000'000'000'000;
  std::int64_t exponent = 0;
  for (const char digit : digits) {
    exponent = std::min(exponent * 10 + (digit - '0'), enormous);
  }
  return negative ? -exponent : exponent;
}

bool can_lead_groups(std::string_view digits) {
  return !digits.empty() && digits.size() <= 3 && digits.front() != '0';
}

/// Whether the text is digits in threes with one kind of mark between them, then any decimals.
bool is_grouped(std::string_view text) {
  if (!can_lead_groups(take_digits(text))) {
    return false;
  }
  for (const std::string_view mark : {",", ".", " ", "'", "_", "\u00A0", "\u202F", "\u2019"}) {
    if (!text.starts_with(mark)) {
      continue;
    }
    while (take(text, {mark})) {
      if (take_digits(text).size() != 3) {
        return false;
      }
    }
    if (take(text, {".", ","})) {
      take_digits(text);
    }
    return text.empty();
  }
  return false;
}

/// The cause to give for an unsigned text that is not a decimal.
Misspelling diagnose(std::string_view text) {
  if (is_grouped(text)) {
    return Misspelling::grouped_digits;
  }
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), [](char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  });
  if (lower == "nan" || lower == "inf" || lower == "infinity") {
    return Misspelling::not_finite;
  }
  if (lower.size() > 2 && lower.starts_with("0x") &&
      lower.find_first_not_of("0123456789abcdef", 2) == std::string::npos) {
    return Misspelling::hexadecimal;
  }
  return Misspelling::not_a_number;
}

/// `digits` times ten to the power of `exponent`, unless that takes too many digits to write.
Parsed scale(std::string_view digits, std::int64_t exponent) {
  const std::size_t first = digits.find_first_not_of('0');
  if (first == std::string_view::npos) {
    return Number();
  }
  const std::size_t end = digits.find_last_not_of('0') + 1;
  exponent += static_cast<std::int64_t>(digits.size() - end);
  digits = digits.substr(first, end - first);

  const std::int64_t before_point = std::max<std::int64_t>(std::ssize(digits) + exponent, 1);
  const std::int64_t after_point = std::max<std::int64_t>(-exponent, 0);
  if (before_point + after_point > max_typed_digits) {
    return Misspelling::too_many_digits;
  }
  return Number::from_digits(digits, exponent);
}

Parsed parse_decimal(std::string_view text) {
  const bool negative = take_sign(text);
  std::string_view rest = text;
  const std::string_view whole = take_digits(rest);
  const bool comma = take(rest, {","});
  const std::string_view decimals = comma || take(rest, {"."}) ? take_digits(rest) : "";
  const std::optional<std::int64_t> exponent = take_exponent(rest);

  // A comma without a digit on each side is more likely a stray separator than a decimal one.
  const bool has_digits =
      comma ? !whole.empty() && !decimals.empty() : !whole.empty() || !decimals.empty();
  if (!has_digits || !exponent || !rest.empty()) {
    return diagnose(text);
  }
  if (comma && can_lead_groups(whole) && decimals.size() == 3) {
    return Misspelling::ambiguous_comma;
  }
  Parsed value = scale(std::string(whole).append(decimals), *exponent - std::ssize(decimals));
  if (const Number* number = std::get_if<Number>(&value); number != nullptr && negative) {
    return -*number;
  }
  return value;
}

}  // namespace

Parsed parse_number(std::string_view text) {
  std::string_view rest = text;
  if (Number number; take_short_decimal(rest, number) && rest.empty()) {
    return number;
  }

  const std::size_t slash = text.find('/');
  if (slash == std::string_view::npos) {
    return parse_decimal(text);
  }
  const std::array parts{parse_decimal(text.substr(0, slash)),
                         parse_decimal(text.substr(slash + 1))};
  // Text that is no number at all is the first thing to complain of, on either side.
  for (const Parsed& part : parts) {
    if (part == Parsed(Misspelling::not_a_number)) {
      return part;
    }
  }
  for (const Parsed& part : parts) {
    if (std::holds_alternative<Misspelling>(part)) {
      return part;
    }
  }
  const auto& denominator = std::get<Number>(parts[1]);
  if (denominator.sign() == 0) {
    return Misspelling::zero_denominator;
  }
  return std::get<Number>(parts[0]) / denominator;
}

bool could_be_number(std::string_view text) {
  const Parsed parsed = parse_number(text);
  return parsed != Parsed(Misspelling::not_a_number) && parsed != Parsed(Misspelling::not_finite);
}

}  // namespace aliquot
