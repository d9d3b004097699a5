#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "aliquot/io/place.hpp"
#include "aliquot/play/round_layout.hpp"
#include "aliquot/sheet/row.hpp"
#include "aliquot/sheet/row_shape.hpp"

namespace aliquot {

/// Empty past the end of the row.
inline std::string_view cell_at(Cells cells, std::size_t column) {
  return column < cells.size() ? cells[column] : "";
}

/// A column whose heading holds a problem, so that each cell below it is a guess.
struct QuestionColumn {
  std::size_t column;
  std::string equation;  ///< without its guess: `6.4 + 2.8 =`
};

/// A record read as headings: which column holds each field, each question and the pupil's name.
/// One can be made of any record; Sheet decides whether the record really is a header.
class Header {
 public:
  /// Splits at whichever separator gives the most known headings. `name_heading` is from --name.
  Header(const RoundLayout& layout, std::optional<std::string_view> name_heading,
         std::string_view record);

  /// Whether it names every field, or has both a name column and a question.
  [[nodiscard]] bool is_complete() const;

  /// How many headings name a field or the pupil.
  [[nodiscard]] std::size_t named_count() const { return field_count_ + (name_column_ ? 1 : 0); }
  [[nodiscard]] std::size_t field_count() const { return field_count_; }

  [[nodiscard]] std::span<const std::string> headings() const { return headings_; }
  [[nodiscard]] std::span<const QuestionColumn> questions() const { return questions_; }
  [[nodiscard]] Row::Separator separator() const { return separator_; }

  /// The number of columns, counting those at the end without a heading.
  [[nodiscard]] std::size_t width() const { return width_; }

  /// Finds a column for every field, before any row is read. Throws FileError, at `place`, if a
  /// column is missing or named twice.
  void assign_columns(const Place& place);

  /// What the user should hear about columns that are left out although they may matter.
  [[nodiscard]] std::vector<std::string> notes() const;

  /// Splits a record at the header's separator, unless only another fits the record to the columns.
  void split(std::string_view record, Row& row) const;

  /// Whether the row reaches every field, and is no longer than the header.
  [[nodiscard]] bool fits(const Row& row) const;

  [[nodiscard]] bool has_name_column() const { return name_column_.has_value(); }

  /// The pupil's name in a row; empty if there is no column for it.
  [[nodiscard]] std::string_view name(Cells cells) const {
    return name_column_ ? cell_at(cells, *name_column_) : "";
  }

  /// Throws Rejection if the row has more cells than the header.
  void check_width(Cells cells) const;

  [[nodiscard]] FieldTexts texts(Cells cells) const;

  /// Set if the fields stand side by side, in their usual order.
  [[nodiscard]] const std::optional<RowShape>& shape() const { return shape_; }

 private:
  using Column = std::optional<std::size_t>;

  Header(const RoundLayout& layout, std::optional<std::string_view> name_heading, const Row& row);

  static Header best_reading(const RoundLayout& layout,
                             std::optional<std::string_view> name_heading, std::string_view record);
  void take_usual_order(const Place& place);
  [[nodiscard]] std::optional<RowShape> find_shape() const;

  const RoundLayout* layout_;
  std::optional<std::string_view> name_heading_;
  Row::Separator separator_;
  std::size_t width_;
  std::vector<std::string> headings_;

  std::array<Column, max_fields> columns_;
  Column name_column_;
  Column repeated_column_;
  std::vector<QuestionColumn> questions_;
  std::size_t field_count_ = 0;
  std::size_t least_cells_ = 0;  ///< that a row needs to reach every field
  std::size_t most_cells_;
  std::optional<RowShape> shape_;
};

}  // namespace aliquot
