#include "aliquot/sheet/bare_row.hpp"

#include "aliquot/io/text.hpp"

namespace aliquot {

BareRow read_bare_row(const RoundLayout& layout, const Row& row) {
  Cells cells = row.cells();
  // Leading tabs that make the row too long are indentation.
  while (row.separator() == Row::Separator::tab && cells.front().empty() &&
         cells.size() > layout.fields.size()) {
    cells = cells.subspan(1);
  }
  const bool named = layout.has_pupils && row.separator() != Row::Separator::blank &&
                     starts_with_letter(cells.front()) &&
                     (cells.size() > layout.fields.size() || layout.is_equation(cells.subspan(1)));
  return named ? BareRow{cells.front(), cells.subspan(1)} : BareRow{std::nullopt, cells};
}

}  // namespace aliquot
