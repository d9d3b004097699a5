#include "aliquot/play/notation.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <variant>

#include <fmt/format.h>
#include <boost/algorithm/string/replace.hpp>

#include "aliquot/io/text.hpp"
#include "aliquot/number/short_decimal.hpp"
#include "aliquot/number/spelling.hpp"

namespace aliquot {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::size_t count_leading_digits(std::string_view text) {
  return std::min(text.find_first_not_of(decimal_digits), text.size());
}

bool is_digits(std::string_view text) {
  return !text.empty() && count_leading_digits(text) == text.size();
}

/// Removes `mark` from between groups of three digits, unless it also stands anywhere else.
std::string without_groups(std::string_view text, char mark) {
  const std::size_t start = std::min(text.find_first_of(decimal_digits), text.size());
  const std::size_t leading = count_leading_digits(text.substr(start));
  if (leading == 0 || leading > 3 || text[start] == '0' ||
      text.substr(0, start).find_first_of(".,") != std::string_view::npos) {
    return std::string(text);
  }
  std::string plain(text.substr(0, start + leading));
  std::string_view rest = text.substr(plain.size());
  for (; rest.starts_with(mark) && count_leading_digits(rest.substr(1)) == 3;
       rest.remove_prefix(4)) {
    plain += rest.substr(1, 3);
  }
  return rest.find(mark) == std::string_view::npos ? plain.append(rest) : std::string(text);
}

/// `-10 1/2` as `-10.5`. The fraction must be less than 1.
std::optional<std::string> from_mixed_number(std::string_view text) {
  const bool negative = text.starts_with('-');
  text.remove_prefix(negative || text.starts_with('+') ? 1 : 0);
  const std::string_view whole = text.substr(0, text.find(' '));
  const std::string_view fraction = trim(text.substr(whole.size()));
  const std::size_t slash = fraction.find('/');
  if (slash == std::string_view::npos || !is_digits(whole) ||
      !is_digits(fraction.substr(0, slash)) || !is_digits(fraction.substr(slash + 1))) {
    return std::nullopt;
  }
  const std::array parts{parse_number(whole), parse_number(fraction)};
  const Number* units = std::get_if<Number>(&parts.front());
  const Number* rest = std::get_if<Number>(&parts.back());
  if (units == nullptr || rest == nullptr || *rest >= Number(1)) {
    return std::nullopt;
  }
  return (negative ? "-" : "") + (*units + *rest).to_string();
}

/// A cell without a spreadsheet's leading apostrophe, and with ASCII for its dashes and spaces.
std::string plain_cell(std::string_view text) {
  std::string plain = with_plain_dashes(trim(text.substr(text.starts_with('\'') ? 1 : 0)));
  boost::replace_all(plain, "\u2212", "-");
  for (const std::string_view space : {"\u00A0", "\u2007", "\u2009", "\u202F"}) {
    boost::replace_all(plain, space, " ");
  }
  return plain;
}

void refuse_other_quantities(std::string_view cell) {
  constexpr std::array currencies{"$",      "\u00A2", "\u00A3", "\u00A5", "\u20AC",
                                  "\u20B9", "USD",    "EUR",    "GBP",    "CHF"};
  if (std::ranges::none_of(cell, is_digit) || could_be_number(cell)) {
    return;
  }
  if (cell.ends_with('%') || cell.ends_with("\uFF05") || cell.starts_with('%')) {
    throw Rejection("That is a percentage, not a plain number.");
  }
  if (std::ranges::any_of(currencies, [&](const char* sign) { return has(cell, sign); })) {
    throw Rejection("That is an amount of currency, not a plain number.");
  }
  if (is_date(cell)) {
    throw Rejection("That is a date; a spreadsheet keeps a fraction only in a column of text.");
  }
}

/// Rewrites one side of a fraction, or a number that is none.
std::string rewrite_decimal(std::string_view text, const Notation& notation) {
  std::string plain = notation.in_cell ? without_groups(text, ' ') : std::string(text);
  if (notation.decimal == DecimalSign::unknown) {
    const auto parsed = parse_number(plain);
    const auto* error = std::get_if<Misspelling>(&parsed);
    if (error != nullptr && *error == Misspelling::ambiguous_comma) {
      throw Rejection(
          "That comma is ambiguous: drop it if it marks thousands, or give "
          "--decimal comma or --decimal point.");
    }
    if (error != nullptr && *error == Misspelling::grouped_digits &&
        plain.find_first_not_of("+-0123456789.,") == std::string::npos) {
      throw Rejection("Grouped digits are read only with --decimal comma or --decimal point.");
    }
    return plain;
  }
  const bool comma = notation.decimal == DecimalSign::comma;
  const char grouping = comma ? '.' : ',';
  plain = without_groups(plain, grouping);
  if (plain.find(grouping) != std::string::npos && could_be_number(plain)) {
    throw Rejection(fmt::format("With --decimal {}, a {} can only group thousands.",
                                comma ? "comma" : "point", comma ? "point" : "comma"));
  }
  std::ranges::replace(plain, static_cast<char>(notation.decimal), '.');
  return plain;
}

}  // namespace

std::string Notation::rewrite(std::string_view text) const {
  const std::string plain = in_cell ? plain_cell(text) : std::string(text);
  if (in_cell) {
    refuse_other_quantities(plain);
    if (const auto mixed = from_mixed_number(plain)) {
      return *mixed;
    }
  }
  const std::size_t slash = plain.find('/');
  if (slash == std::string::npos) {
    return rewrite_decimal(plain, *this);
  }
  const std::string top = rewrite_decimal(plain.substr(0, slash), *this);
  return top + '/' + rewrite_decimal(plain.substr(slash + 1), *this);
}

std::string with_plain_dashes(std::string_view text) {
  std::string plain(text);
  boost::replace_all(plain, "\u2013", "-");
  boost::replace_all(plain, "\uFF0D", "-");
  return plain;
}

bool could_be_number_in_cell(std::string_view text) {
  if (could_be_number(text)) {
    return true;
  }
  const std::string plain = plain_cell(text);
  return could_be_number(plain) || from_mixed_number(plain);
}

bool is_date(std::string_view text) {
  constexpr std::array<std::string_view, 12> months{"jan", "feb", "mar", "apr", "may", "jun",
                                                    "jul", "aug", "sep", "oct", "nov", "dec"};
  const std::string_view word =
      text.substr(std::min(text.find_first_not_of("0123456789-/. "), text.size()));
  const std::size_t letters = std::min(word.find_first_of("0123456789-/., "), word.size());
  // Of longer words, only a month's own name will do: `5 marks` is no date.
  constexpr std::array<std::string_view, 12> long_months{
      "january", "february", "march",     "april",   "sept",     "june",
      "july",    "august",   "september", "october", "november", "december"};
  const auto is_month = [&](auto month) { return is_word(word.substr(0, letters), month); };
  if (std::ranges::any_of(months, is_month) || std::ranges::any_of(long_months, is_month)) {
    return std::ranges::any_of(text, is_digit);
  }
  const std::string_view day = text.substr(0, text.find_first_of(" T"));
  return std::ranges::any_of(std::string_view("-/."), [&](char mark) {
    return std::ranges::count(day, mark) == 2 && is_digit(day.front()) && is_digit(day.back()) &&
           std::ranges::count_if(day, is_digit) == std::ssize(day) - 2 &&
           !has(day, std::string(2, mark));
  });
}

std::string without_thousands_points(std::string_view text) { return without_groups(text, '.'); }

}  // namespace aliquot
