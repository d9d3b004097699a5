#pragma once

#include <optional>
#include <string_view>

#include "aliquot/play/round_layout.hpp"
#include "aliquot/sheet/row.hpp"

namespace aliquot {

/// A row with no header above it: perhaps a name, and then the fields in their usual order.
struct BareRow {
  std::optional<std::string_view> name;
  Cells fields;
};

/// A name is an extra first cell that starts with a letter, in a row that is not split at blanks.
/// Requires a row with cells.
BareRow read_bare_row(const RoundLayout& layout, const Row& row);

}  // namespace aliquot
