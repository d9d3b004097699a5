#pragma once

#include <string>
#include <vector>

#include "aliquot/io/line_reader.hpp"
#include "aliquot/proctor/assignment/assignment.hpp"

// A rubric has a line for each rule: ID POINTS, and then any comment after a #.
namespace aliquot::proctor {

struct RubricLine {
  std::string id;  ///< as it is written
  Number points;
  std::string comment;
  std::string place;  ///< `FILE:LINE`
};

/// Throws Error at the first bad line, and if there is no rule.
std::vector<RubricLine> read_rubric(LineReader& file);

std::string write_rubric(const std::vector<Rule>& rules);

/// Sets the points of the rules that the lines name, and returns the ids of those that they leave
/// out although they carry points. Throws Error for a rule that the assignment lacks.
std::vector<std::string> apply_rubric(const std::vector<RubricLine>& lines, Assignment& assignment);

/// Rules are named in any letter case.
std::string lower_case(std::string text);

}  // namespace aliquot::proctor
