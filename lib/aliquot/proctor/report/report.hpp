#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "aliquot/io/writer.hpp"
#include "aliquot/proctor/assignment/assignment.hpp"
#include "aliquot/proctor/judge/grade.hpp"

namespace aliquot::proctor {

/// Every rule, and the game behind each that did not pass.
std::string student_report(std::string_view title, const Grade& grade, bool colour);

/// A row for each student, and then how often each rule got each verdict.
class ClassTable {
 public:
  /// The assignment must outlive it.
  ClassTable(const Assignment& assignment, std::span<const std::string> submissions, bool colour);

  std::string add_row(const Grade& grade);
  [[nodiscard]] std::string tallies() const;

 private:
  const std::vector<Rule>& rules_;
  bool colour_;
  std::size_t width_ = 0;                    ///< of the column of submissions
  std::vector<std::array<int, 4>> tallies_;  ///< for each rule, by verdict
};

// With `has_names`, a record also gives the student's name and lateness.
void write_json(Writer& out, std::string_view game, const Grade& grade, bool has_names);
std::string csv_header(const Assignment& assignment, bool has_names);
std::string csv_row(const Grade& grade, bool has_names);

/// A label and its text, whose further lines are indented to match; nothing for no text.
std::string labelled(std::string_view label, std::string_view text);

/// The game behind a finding, for the student: the answers, the screen, what was expected, and how
/// to see it again. Empty if there is no game.
std::string explain(const Evidence& evidence);

/// As in "20/25".
std::string fraction(const Number& score, const Number& most);

/// Why a grade is not a pass, in a few words: "twos; review: coin".
std::string summary(const Grade& grade);

}  // namespace aliquot::proctor
