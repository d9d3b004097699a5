#pragma once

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

  /// Throws Rejection if a quote is left open, and then has no cells.
  void split(std::string_view line);

  /// Without their blanks and quotes, and without the empty ones at the end. They are valid for
  /// as long as the line is, and until the next split.
  [[nodiscard]] Cells cells() const { return cells_; }

  [[nodiscard]] Separator separator() const { return separator_; }

 private:
  void add_cell(std::string_view text);

  Separator separator_ = Separator::blank;
  std::vector<std::string_view> cells_;
  std::string unescaped_;  ///< holds the cells that had doubled quotes
};

}  // namespace aliquot
