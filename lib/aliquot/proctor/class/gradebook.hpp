#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "aliquot/number/number.hpp"
#include "aliquot/proctor/class/roster.hpp"

namespace aliquot::proctor {

/// The roster's column of marks.
class Gradebook {
 public:
  /// Scores are out of `most`, and are scaled to `out_of`. The roster must outlive it. Throws
  /// Error.
  Gradebook(const Roster& roster, const std::optional<std::string>& heading, Number most,
            std::optional<Number> out_of);

  /// Why the platform could not import it as it stands, and what to add; or nothing.
  [[nodiscard]] std::string refusal() const;

  /// As in `the new column "Grade"`.
  [[nodiscard]] std::string description() const;

  struct Filled {
    std::string bytes;
    std::size_t replaced = 0;       ///< how many other marks stood there
    std::vector<std::string> kept;  ///< as in "1004 (EX)", for each word that stays
  };

  /// The roster with these scores, by row.
  [[nodiscard]] Filled fill(const std::map<std::size_t, Number>& scores) const;

 private:
  [[nodiscard]] std::optional<std::size_t> points_row() const;
  [[nodiscard]] std::optional<Number> stated_maximum() const;

  const Roster& roster_;
  const Spreadsheet& sheet_ = roster_.sheet;
  std::string heading_;
  bool is_chosen_;  ///< whether the teacher gave the heading
  bool is_new_ = false;
  std::size_t column_ = 0;
  Number most_;
  std::optional<Number> out_of_;
};

}  // namespace aliquot::proctor
