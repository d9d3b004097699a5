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

  [[nodiscard]] Row::Layout layout() const { return layout_; }

  /// The pupil's name, if there is a column for it.
  [[nodiscard]] std::optional<std::string_view> name(Cells cells) const;

  /// Throws Rejection if the row is too long.
  [[nodiscard]] FieldTexts texts(Cells cells) const;

 private:
  using Column = std::optional<std::size_t>;

  void fall_back_on_positions(const Form& form);

  std::array<Column, max_fields> columns_;
  Column name_column_;
  Row::Layout layout_;
  std::size_t width_ = 0;
};

}  // namespace aliquot
