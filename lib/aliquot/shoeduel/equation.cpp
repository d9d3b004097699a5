#include "aliquot/shoeduel/equation.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>
#include <variant>

#include "aliquot/io/quoting.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/number/short_decimal.hpp"
#include "aliquot/number/spelling.hpp"
#include "aliquot/play/notation.hpp"
#include "aliquot/play/rejection.hpp"

namespace aliquot::shoeduel {
namespace {

constexpr std::array<std::pair<std::string_view, Operator>, 9> spellings{{
    {"+", Operator::add},
    {"-", Operator::subtract},
    {"*", Operator::multiply},
    {"/", Operator::divide},
    {"x", Operator::multiply},
    {"X", Operator::multiply},
    {"\u00D7", Operator::multiply},
    {"\u00F7", Operator::divide},
    {"\u2212", Operator::subtract},
}};

/// Each number may hold five signs, as `-1e-2/-3e-4` does, and the operator is one more. The limit
/// keeps a line of thousands of signs from being tried at each of them.
constexpr int most_signs = 11;

std::string_view leading_operator(std::string_view text) {
  const auto* found =
      std::ranges::find_if(spellings, [&](const auto& s) { return text.starts_with(s.first); });
  return found == spellings.end() ? "" : found->first;
}

/// Whether the operator at `at` is really the `x` of a number such as `0x10`.
bool is_hexadecimal_x(std::string_view left_side, std::size_t at) {
  const std::string_view before = left_side.substr(0, at);
  if (!before.ends_with('0') ||
      (at > 1 && (is_digit(before[at - 2]) || before[at - 2] == '.' || before[at - 2] == ','))) {
    return false;
  }
  const auto parsed = parse_number(left_side.substr(at - 1, 3));
  const auto* misspelling = std::get_if<Misspelling>(&parsed);
  return misspelling != nullptr && *misspelling == Misspelling::hexadecimal;
}

/// The parts of the left side of an equation, or the complaint about it. Each sign is tried as the
/// operator: in `-1/2*4`, only the `*` has a number on both sides.
std::variant<Equation, const char*> split_problem(std::string_view left) {
  std::optional<Equation> found;
  int signs = 0;
  for (std::size_t at = 0; at < left.size() && signs < most_signs; ++at) {
    const std::string_view op = leading_operator(left.substr(at));
    if (op.empty()) {
      continue;
    }
    if (is_hexadecimal_x(left, at)) {
      return "Hexadecimal is not read; to multiply 0, put blanks around the x.";
    }
    ++signs;
    // A misspelt number counts here, so that the complaint about it can name the cause.
    const Equation reading{trim(left.substr(0, at)), op, trim(left.substr(at + op.size())), ""};
    if (could_be_number_in_cell(reading.first) && could_be_number_in_cell(reading.second)) {
      if (found) {
        return "The equation is ambiguous; put blanks around its operator.";
      }
      found = reading;
    }
  }
  if (!found) {
    return "An equation needs a decimal number, an operator and another before its \"=\".";
  }
  return *found;
}

/// A spreadsheet ends a row of one cell with the commas of its empty neighbours.
std::string_view without_empty_cells(std::string_view guess) {
  for (guess = trim(guess); guess.ends_with(',');) {
    guess = trim_back(guess.substr(0, guess.size() - 1));
  }
  return guess;
}

}  // namespace

std::optional<Operator> parse_operator(std::string_view text) {
  const auto* found =
      std::ranges::find_if(spellings, [&](const auto& s) { return s.first == text; });
  return found == spellings.end() ? std::nullopt : std::optional(found->second);
}

Equation split_equation(std::string_view text) {
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos || equals != text.rfind('=')) {
    throw Rejection("An equation has exactly one \"=\".", quote(text));
  }
  const std::string_view left = text.substr(0, equals);
  const std::string_view guess = without_empty_cells(text.substr(equals + 1));

  auto parts = split_problem(left);
  if (const auto* complaint = std::get_if<const char*>(&parts)) {
    throw Rejection(*complaint, quote(text));
  }
  std::get<Equation>(parts).guess = guess;
  return std::get<Equation>(parts);
}

bool is_problem(std::string_view text) {
  return std::holds_alternative<Equation>(split_problem(text));
}

}  // namespace aliquot::shoeduel
