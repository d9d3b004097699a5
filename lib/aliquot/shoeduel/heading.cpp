#include "aliquot/shoeduel/heading.hpp"

#include <algorithm>
#include <cstddef>

#include "aliquot/io/text.hpp"
#include "aliquot/number/short_decimal.hpp"
#include "aliquot/play/notation.hpp"
#include "aliquot/shoeduel/equation.hpp"

namespace aliquot::shoeduel {
namespace {

constexpr std::string_view any_digit = "0123456789";
constexpr std::size_t npos = std::string_view::npos;

/// Drops the likes of `Q1`, `Q1 -`, `1.`, `(1)` and `Question 1:`.
std::string_view without_label(std::string_view heading) {
  const std::size_t start = heading.find_first_of(any_digit);
  const std::size_t end = heading.find_first_not_of(any_digit, start);
  if (end == npos) {
    return heading;
  }
  const std::string_view rest = heading.substr(end);
  const bool after_letter = start > 0 && starts_with_letter(heading.substr(start - 1));
  if (rest.starts_with(". ") || rest.starts_with(") ") || rest.starts_with(": ")) {
    return rest.substr(2);
  }
  if (after_letter) {
    return rest.substr(rest.starts_with(" - ") ? 3 : 0);
  }
  return heading;
}

/// Drops the likes of `(2 points)`: brackets at the end, with a word in them.
std::string_view without_remark(std::string_view heading) {
  const std::size_t open = heading.find_last_of("([");
  const bool is_remark = open != npos && (heading.ends_with(')') || heading.ends_with(']')) &&
                         heading.find_first_of("aeiouAEIOUps", open) != npos;
  return is_remark ? trim(heading.substr(0, open)) : heading;
}

/// Whether the words around a problem leave it as it is, as `(`, `%` or a root sign would not.
bool stands_alone(std::string_view before, std::string_view after) {
  const bool starts = before.empty() || before.ends_with(':') || before == "'" ||
                      (before.ends_with(' ') && !trim(before).ends_with('(') &&
                       !parse_operator(trim(before).substr(trim(before).rfind(' ') + 1)));
  const std::string_view next = trim(after);
  const bool ends = next.empty() || next.find_first_of("=?.:") == 0 ||
                    (after.starts_with(' ') && starts_with_letter(next));
  return starts && ends;
}

}  // namespace

std::optional<std::string> find_problem(std::string_view heading) {
  std::string plain = with_plain_dashes(heading);
  std::ranges::replace(plain, '\n', ' ');
  const std::string_view text = without_remark(without_label(plain));

  std::size_t start = text.find_first_of(any_digit);
  if (start == npos) {
    return std::nullopt;
  }
  for (const std::string_view lead : {".", "-", "\u2212"}) {
    start -= text.substr(0, start).ends_with(lead) ? lead.size() : 0;
  }
  const std::size_t end = text.find_last_of(any_digit) + 1;
  const std::string_view problem = text.substr(start, end - start);
  const std::string_view after = text.substr(end);

  const bool asks = trim(after).find_first_of("=?") == 0;
  const bool could_be_date =
      is_digit(problem.front()) && problem.find_first_not_of("0123456789-/") == npos && !asks;
  if (could_be_date || is_date(problem) || !stands_alone(text.substr(0, start), after) ||
      !is_problem(problem)) {
    return std::nullopt;
  }
  return std::string(problem);
}

}  // namespace aliquot::shoeduel
