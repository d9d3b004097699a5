#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace aliquot {

/// The position of the first quote from `from` on that is not doubled, or npos.
std::size_t find_closing_quote(std::string_view text, std::size_t from);

/// One record of a sheet, split into cells. A Row can be reused, which saves allocating.
class Row {
 public:
  enum class Separator : char { semicolon = ';', tab = '\t', comma = ',', blank = ' ' };

  /// Splits at the first of these that the record has outside quotes: semicolons; tabs between
  /// filled cells; commas, unless it has `=`, where they are decimal commas; blanks.
  /// Throws Rejection if a quoted cell is left open, and then has no cells.
  void split(std::string_view record);

  /// The same, at a separator of the caller's choice.
  void split_at(std::string_view record, Separator separator);

  /// Like split() or split_at(), but an open quote only leaves it without cells.
  void try_to_split(std::string_view record, std::optional<Separator> separator = std::nullopt);

  /// The cells that split_at() would give, but all of them, and with their blanks and quotes.
  static std::vector<std::string_view> split_as_written(std::string_view record,
                                                        Separator separator);

  /// Without their blanks and quotes, and without the empty ones at the end. They are valid for
  /// as long as the record is, and until the next split.
  [[nodiscard]] std::span<const std::string_view> cells() const { return cells_; }

  /// The number of cells, counting the empty ones at the end.
  [[nodiscard]] std::size_t width() const { return width_; }

  [[nodiscard]] Separator separator() const { return separator_; }

 private:
  void split_unquoted(std::string_view record);
  void split_with_care(std::string_view record);
  void add_cell(std::string_view text);
  void drop_empty_end();

  Separator separator_ = Separator::blank;
  std::size_t width_ = 0;
  std::vector<std::string_view> cells_;
  std::string unescaped_;  ///< holds the cells that had doubled quotes
};

}  // namespace aliquot
