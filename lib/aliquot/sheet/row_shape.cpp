#include "aliquot/sheet/row_shape.hpp"

#include "aliquot/io/text.hpp"
#include "aliquot/sheet/summary.hpp"

namespace aliquot {

std::optional<RoundText> RowShape::cut_out_round(std::string_view record) const {
  constexpr std::size_t none = std::string_view::npos;
  std::string_view name;
  const auto take_ordinary_cell = [&](std::size_t column, std::string_view cell) {
    cell = trim(cell);
    if (column == name_column) {
      name = cell;
    }
    return cell.empty() || (column < after_known && cell.front() != '#' && cell.find('"') == none &&
                            !is_summary_label(cell));
  };

  for (std::size_t column = 0; column < first_field; ++column) {
    const std::size_t end = record.find(static_cast<char>(separator));
    if (end == none || !take_ordinary_cell(column, record.substr(0, end))) {
      return std::nullopt;
    }
    record.remove_prefix(end + 1);
  }
  for (std::size_t column = width; column > after_fields; --column) {
    const std::size_t start = record.rfind(static_cast<char>(separator));
    if (start == none || !take_ordinary_cell(column - 1, record.substr(start + 1))) {
      return std::nullopt;
    }
    record = record.substr(0, start);
  }
  return RoundText{record, name};
}

}  // namespace aliquot
