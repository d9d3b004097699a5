#pragma once

#include <string>
#include <vector>

#include "aliquot/io/line_reader.hpp"
#include "aliquot/proctor/assignment/assignment.hpp"

// A rubric has a line for each rule: ID POINTS, any of the words exact and hidden, and any comment
// after a #.
namespace aliquot::proctor {

struct RubricLine {
  Rule rule;          ///< with its id in lower case, and the comment as its description
  std::string place;  ///< `FILE:LINE`
};

/// Throws Error at the first bad line, and if there is no rule.
std::vector<RubricLine> read_rubric(LineReader& file);

std::string write_rubric(const std::vector<Rule>& rules);

/// Sets the points and words of the rules that the lines name, and returns the ids of those that
/// they leave out although they carry points. Throws Error for a rule that the assignment lacks.
std::vector<std::string> apply_rubric(const std::vector<RubricLine>& lines, Assignment& assignment);

}  // namespace aliquot::proctor
