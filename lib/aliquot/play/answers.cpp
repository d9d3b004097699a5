#include "aliquot/play/answers.hpp"

#include <charconv>
#include <string>
#include <utility>
#include <variant>

#include "aliquot/io/text.hpp"
#include "aliquot/number/spelling.hpp"
#include "aliquot/play/rejection.hpp"

namespace aliquot {
namespace {

std::string complaint_about(Misspelling misspelling) {
  switch (misspelling) {
  case Misspelling::not_a_number:
    break;
  case Misspelling::not_finite:
    return "That is not a finite number.";
  case Misspelling::hexadecimal:
    return "Hexadecimal is not read; write the number in decimal.";
  case Misspelling::ambiguous_comma:
    return "That comma is ambiguous: drop it if it marks thousands, or use a decimal point.";
  case Misspelling::grouped_digits:
    return "Grouped digits are not read; write the number without thousands separators.";
  case Misspelling::zero_denominator:
    return "A fraction cannot have a denominator of zero.";
  case Misspelling::too_many_digits:
    static_assert(max_typed_digits == 10'000);
    return "Written out in full, that number is past the limit of 10,000 digits.";
  }
  return "That is not a number.";
}

}  // namespace

Number read_number(std::string_view answer) {
  auto parsed = parse_number(answer);
  if (const auto* misspelling = std::get_if<Misspelling>(&parsed)) {
    throw Rejection(complaint_about(*misspelling));
  }
  return std::get<Number>(std::move(parsed));
}

Number read_whole(std::string_view answer) {
  Number number = read_number(answer);
  if (!number.is_whole()) {
    throw Rejection("That is not a whole number.");
  }
  return number;
}

std::uint64_t read_seed(std::string_view answer) {
  const std::string digits = read_whole(answer).to_string();
  std::uint64_t seed = 0;
  if (std::from_chars(digits.data(), digits.data() + digits.size(), seed).ec != std::errc()) {
    throw Rejection("The seed must be from 0 to 2^64-1.");
  }
  return seed;
}

bool read_yes_or_no(std::string_view answer) {
  if (!is_word(answer, "y") && !is_word(answer, "n")) {
    throw Rejection("Please answer Y or N.");
  }
  return is_word(answer, "y");
}

}  // namespace aliquot
