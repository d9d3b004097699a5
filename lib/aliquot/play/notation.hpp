#pragma once

#include <string>
#include <string_view>

#include "aliquot/play/rejection.hpp"

namespace aliquot {

/// What --decimal says. The other sign then groups thousands.
enum class DecimalSign : char { unknown, point = '.', comma = ',' };

/// The extra ways to write a number that --decimal or a spreadsheet's cell allows. Such a number is
/// rewritten for parse_number(): `1.234,5` becomes `1234.5`, and `10 1/2` becomes `10.5`.
struct Notation {
  DecimalSign decimal = DecimalSign::unknown;
  bool in_cell = false;  ///< whether `'-5`, `10 1/2`, `12 500` and wide dashes are read

  /// Calls `reader`, a function such as read_number(), on text in this notation.
  template <class Read>
  [[nodiscard]] auto read(std::string_view text, Read reader) const {
    if (decimal == DecimalSign::unknown) {
      try {
        return reader(text);
      } catch (const Rejection&) {
        // Few texts need rewriting, so that comes second.
      }
    }
    return reader(rewrite(text));
  }

  /// A number as parse_number() reads it; any other text stays. Throws Rejection for a number
  /// that has two readings, and for a cell's date, percentage or amount of money.
  [[nodiscard]] std::string rewrite(std::string_view text) const;
};

/// `text` with `-` for each en dash and full-width minus.
std::string with_plain_dashes(std::string_view text);

/// Like could_be_number(), but with the spellings of a cell.
bool could_be_number_in_cell(std::string_view text);

/// `2-Jan`, `Jan 2`, `1/2/2026` or `2026-01-02`, with or without a time after it.
bool is_date(std::string_view text);

/// Turns the likes of `1.500` or `-1.500` into whole numbers; any other text stays.
std::string without_thousands_points(std::string_view text);

}  // namespace aliquot
