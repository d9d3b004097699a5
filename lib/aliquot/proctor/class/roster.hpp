#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>

#include "aliquot/proctor/class/download.hpp"
#include "aliquot/proctor/class/spreadsheet.hpp"

namespace aliquot::proctor {

/// A platform's gradebook, or any sheet with a header and a column of students' IDs.
struct Roster {
  Spreadsheet sheet;
  std::size_t header = 0;
  std::size_t id_column = 0;
  bool is_moodle_worksheet = false;  ///< whose IDs read "Participant 7", in the course's language
  std::string id_prefix{};           ///< what GitHub Classroom puts before each username

  /// The first column with any of these headings, which are in lower case.
  [[nodiscard]] std::optional<std::size_t> column(
      std::initializer_list<std::string_view> headings) const;

  [[nodiscard]] bool is_translated() const {
    return is_moodle_worksheet && !column({"identifier"});
  }

  /// Canvas states the maximum in a row that is no student's.
  [[nodiscard]] bool is_points_row(std::size_t row) const;

  /// As the download would write it. Empty if the row is no student's.
  [[nodiscard]] std::string id_in(std::size_t row) const;
};

/// Finds the separator, the header and the download's IDs. `name` stands for the file in messages.
/// Throws Error.
Roster read_roster(std::string_view bytes, const std::string& name, const Download& download);

}  // namespace aliquot::proctor
