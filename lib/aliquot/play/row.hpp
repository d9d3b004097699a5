#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace aliquot {

using Cells = std::span<const std::string_view>;

/// One line of a batch, split into cells. One Row serves line after line without allocating.
///
/// Outside quotes, a line splits at semicolons if it has any; else at tabs between filled cells;
/// else at commas, unless it has `=`, where they are decimal commas; else at blanks.
class Row {
 public:
  enum class Separator : char { semicolon = ';', tab = '\t', comma = ',', blank = ' ' };

  struct Layout {
    Separator separator = Separator::blank;
    std::size_t width = 0;  ///< in cells, counting the empty ones at the end
  };

  /// Throws Rejection if a quote is left open, and then has no cells.
  void split(std::string_view line);

  /// The same, at a separator of the caller's choice.
  void split_at(std::string_view line, Separator separator);

  /// Like split(), but a line with just the layout of `model` is split as that was, whatever else
  /// it holds: spreadsheets do not quote the semicolon in a remark of a comma-separated file.
  void split_like(std::string_view line, Layout model);

  /// Without their blanks and quotes, and without the empty ones at the end. They are valid for
  /// as long as the line is, and until the next split.
  [[nodiscard]] Cells cells() const { return cells_; }

  [[nodiscard]] Layout layout() const { return layout_; }
  [[nodiscard]] Separator separator() const { return layout_.separator; }

 private:
  void add_cell(std::string_view text);

  Layout layout_;
  std::vector<std::string_view> cells_;
  std::string unescaped_;  ///< holds the cells that had doubled quotes
};

}  // namespace aliquot
