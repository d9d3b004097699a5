#include "aliquot/proctor/class/raw_sheet.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <boost/algorithm/string/replace.hpp>

#include "aliquot/io/text.hpp"
#include "aliquot/io/unicode.hpp"
#include "aliquot/sheet/row.hpp"

namespace aliquot::proctor {

std::string RawRow::text(std::size_t column) const {
  const std::string cell = column < cells.size() ? to_utf8(cells[column]) : "";
  // A spreadsheet keeps leading zeros by ="007".
  const std::string_view value = std::string_view(cell).substr(cell.starts_with("=\"") ? 1 : 0);
  return boost::replace_all_copy(std::string(unwrap(value)), "\"\"", "\"");
}

RawSheet split_sheet(std::string_view bytes, char separator) {
  const std::string ends{separator, '\r', '\n'};
  RawSheet sheet{separator, {}};
  std::size_t line = 1;
  for (bool starts_row = true; !bytes.empty() || !starts_row;) {
    RawRow& row = starts_row ? sheet.rows.emplace_back(RawRow{{}, "", line}) : sheet.rows.back();
    std::size_t quote = bytes.find_first_not_of(' ');
    quote = quote != std::string_view::npos && bytes[quote] == '"'
                ? find_closing_quote(bytes, quote + 1)
                : 0;
    sheet.open_quote = quote == std::string_view::npos ? line : 0;
    const std::string_view cell = bytes.substr(0, bytes.find_first_of(ends, quote));
    row.cells.emplace_back(cell);
    line += static_cast<std::size_t>(std::ranges::count(cell, '\n'));
    bytes.remove_prefix(cell.size());

    starts_row = !bytes.starts_with(separator);
    const std::string_view end = bytes.substr(0, bytes.starts_with("\r\n") ? 2 : 1);
    bytes.remove_prefix(end.size());
    if (starts_row) {
      row.line_end = end;
      ++line;
    }
  }
  return sheet;
}

std::string join_sheet(const RawSheet& sheet) {
  std::string bytes;
  for (const RawRow& row : sheet.rows) {
    bytes +=
        fmt::format("{}", fmt::join(row.cells, std::string(1, sheet.separator))) + row.line_end;
  }
  return bytes;
}

}  // namespace aliquot::proctor
