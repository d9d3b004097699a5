#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "aliquot/number/number.hpp"
#include "aliquot/proctor/class/raw_sheet.hpp"
#include "aliquot/proctor/class/student_index.hpp"
#include "aliquot/proctor/submission/platform.hpp"

namespace aliquot::proctor {

/// A platform's gradebook, or any sheet with a header and a column of students' IDs.
class Roster {
 public:
  /// `name` stands for it in messages, and `heading` is that of the marks. Throws Error.
  Roster(std::string_view bytes, const std::string& name, Platform platform,
         const StudentIndex& students, const std::optional<std::string>& heading);

  /// The sheet with each student's score, if there is one, and every other cell as it was.
  [[nodiscard]] std::string filled(std::span<const std::optional<Number>> scores,
                                   const Number& most) const;

  /// The heading of the marks, and whether the sheet lacked it.
  [[nodiscard]] const std::string& heading() const { return heading_; }
  [[nodiscard]] bool adds_column() const { return adds_column_; }

  /// What the sheet says that the marks are out of, if it says so.
  [[nodiscard]] std::optional<double> maximum() const;

  [[nodiscard]] bool has(std::size_t student) const { return rows_of_.contains(student); }

  /// The IDs in the sheet that handed nothing in.
  [[nodiscard]] const std::vector<std::string>& absent() const { return absent_; }

 private:
  void find_mark_column(const std::string& name);

  std::string byte_order_mark_;
  RawSheet sheet_;
  std::size_t header_ = 0;
  std::size_t mark_column_ = 0;
  std::string heading_;
  bool adds_column_ = false;
  std::multimap<std::size_t, std::size_t> rows_of_;  ///< by student
  std::vector<std::string> absent_;
};

}  // namespace aliquot::proctor
