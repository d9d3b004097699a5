#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// A sheet that keeps every byte, so that it can be written again with a few cells changed.
namespace aliquot::proctor {

struct RawRow {
  std::vector<std::string> cells;  ///< as they are written, with their quotes and blanks
  std::string line_end;
  std::size_t line;  ///< where it starts, from 1

  /// A cell as a person sees it, in UTF-8; empty if the row has none there.
  [[nodiscard]] std::string text(std::size_t column) const;
};

struct RawSheet {
  char separator;
  std::vector<RawRow> rows;
  std::size_t open_quote = 0;  ///< the line of a quote that is never closed, or 0
};

RawSheet split_sheet(std::string_view bytes, char separator);

/// The bytes that split_sheet() was given, but for any cells changed since.
std::string join_sheet(const RawSheet& sheet);

}  // namespace aliquot::proctor
