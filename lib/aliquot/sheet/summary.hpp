#pragma once

#include <string_view>

#include "aliquot/play/round_layout.hpp"

// The rows that a teacher adds below a class, to total or average it.
namespace aliquot {

/// Whether a cell is the like of `Total` or `Average:`.
bool is_summary_label(std::string_view cell);

/// Whether the name or, without one, the first filled cell is such a label. Requires a filled cell.
bool is_summary(Cells cells, std::string_view name);

}  // namespace aliquot
