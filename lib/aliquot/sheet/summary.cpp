#include "aliquot/sheet/summary.hpp"

#include <algorithm>
#include <array>

#include "aliquot/io/text.hpp"

namespace aliquot {

bool is_summary_label(std::string_view cell) {
  static constexpr std::array<std::string_view, 7> labels{
      "total", "totals", "grand total", "class total", "average", "averages", "class average"};
  cell.remove_suffix(cell.ends_with(':') ? 1 : 0);
  return std::ranges::any_of(labels, [&](std::string_view label) { return is_word(cell, label); });
}

bool is_summary(Cells cells, std::string_view name) {
  return is_summary_label(name.empty() ? *std::ranges::find_if_not(cells, &std::string_view::empty)
                                       : name);
}

}  // namespace aliquot
