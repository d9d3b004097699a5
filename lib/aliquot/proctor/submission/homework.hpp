#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "aliquot/proctor/assignment/assignment.hpp"
#include "aliquot/proctor/assignment/rubric.hpp"
#include "aliquot/proctor/judge/points.hpp"

namespace aliquot::proctor {

inline constexpr std::string_view no_lists_rule = "no-lists";

/// What the teacher set: assignments that are graded together, a program each. Most have one part.
struct Homework {
  Assignment whole;  ///< the name, and the rules with their points, as reports and rubrics see them
  std::vector<Assignment> parts;
  bool bans_lists = false;
};

Homework homework_of(Assignment assignment);

/// Its rules are named after their parts, as in `sum.verdict`.
Homework homework_of(std::string name, std::vector<Assignment> parts);

/// As for an assignment, but a rubric that names `no-lists` makes a rule of the ban on lists.
std::vector<std::string> apply_rubric(const std::vector<RubricLine>& lines, Homework& homework);

/// The first game that was played with a program, for a person to look over.
struct SampleGame {
  std::string part;
  std::string program;
  std::string screen;
};

/// What was found about one submission. It does not depend on the rubric.
struct SubmissionResult {
  Assessment assessment;  ///< with the findings of each part in turn
  std::optional<Finding> lists{};
  std::vector<SampleGame> games{};
  bool is_provisional = false;  ///< whether installing something could change it
};

/// Makes one assessment of those of all the parts.
Assessment join_parts(const Homework& homework, std::vector<Assessment> parts);

/// For a submission of which nothing can be run.
SubmissionResult nothing_run(const Homework& homework, const std::string& why_not_run,
                             std::string error_output = {});

Grade award_points(const Homework& homework, SubmissionResult result, const Scoring& scoring);

}  // namespace aliquot::proctor
