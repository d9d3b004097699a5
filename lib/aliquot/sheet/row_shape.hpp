#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "aliquot/sheet/row.hpp"

namespace aliquot {

/// A round as it stands in a record, with the separators still in it.
struct RoundText {
  std::string_view fields;
  std::string_view name;
};

/// Where the round is in each row of a table whose fields stand side by side. It lets a game's
/// shortcut read the round in one pass, without a split into cells.
struct RowShape {
  Row::Separator separator;
  std::size_t first_field;   ///< the column of the first field
  std::size_t after_fields;  ///< the column after the last field
  std::size_t after_known;   ///< from this column on, cells must be empty
  std::size_t width;
  std::optional<std::size_t> name_column;

  /// Takes the other columns off both ends of a record: from `9:01,Ann,6,*,7,42,neat` it leaves
  /// `6,*,7,42`. Returns nothing if one of them calls for the general way of reading.
  [[nodiscard]] std::optional<RoundText> cut_out_round(std::string_view record) const;
};

}  // namespace aliquot
