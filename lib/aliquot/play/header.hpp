#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string_view>

#include "aliquot/play/form.hpp"
#include "aliquot/play/row.hpp"

namespace aliquot {

/// A header that cannot be followed without a guess, so no row below it can be read.
class BadHeader : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Where the columns of a batch file stand, as its header gives them.
class Header {
 public:
  /// Nothing if the row is no header. Throws BadHeader.
  static std::optional<Header> read(const Form& form, const Row& row);

  /// Splits a record as the header was split, if that gives it as many cells.
  void split(std::string_view record, Row& row) const;

  /// The pupil's name, if there is a column for it.
  [[nodiscard]] std::optional<std::string_view> name(Cells cells) const;

  /// Throws Rejection if the row is too long.
  [[nodiscard]] FieldTexts texts(Cells cells) const;

 private:
  using Column = std::optional<std::size_t>;

  void fall_back_on_positions(const Form& form);

  std::array<Column, max_fields> columns_;
  Column name_column_;
  Row::Separator separator_ = Row::Separator::blank;
  std::size_t full_width_ = 0;
  std::size_t width_ = 0;
};

}  // namespace aliquot
