#pragma once

#include <cstdint>
#include <optional>

#include <range/v3/view/filter.hpp>
#include <range/v3/view/iota.hpp>
#include <range/v3/view/transform.hpp>

#include "aliquot/rings/rules.hpp"

namespace aliquot::rings {

/// A progression as a lazy view.
inline auto terms(Progression progression) {
  return ranges::views::iota(std::int64_t{0}, progression.size()) |
         ranges::views::transform([progression](std::int64_t i) { return progression[i]; });
}

/// What a round has to say, a number at a time. It is lazy, so a round of any length is no list.
inline auto counts(const Round& round) {
  namespace views = ranges::views;
  const auto apply_rules = [min = round.min](std::int64_t number) { return count(number, min); };
  const auto has_a_line = [](const std::optional<Count>& line) { return line.has_value(); };
  const auto the_line = [](const std::optional<Count>& line) { return *line; };
  return terms(numbers(round)) | views::transform(apply_rules) | views::filter(has_a_line) |
         views::transform(the_line);
}

}  // namespace aliquot::rings
