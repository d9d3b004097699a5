#pragma once

#include <string>

#include "aliquot/proctor/assignment/assignment.hpp"
#include "aliquot/proctor/judge/grade.hpp"

// From findings to points.
namespace aliquot::proctor {

struct Scoring {
  bool is_partial = false;  ///< whether a failed rule earns the share of its right results
  Decisions decisions{};
};

/// For a program that cannot be run: every rule fails, and a person should see why.
Assessment not_run(const Assignment& assignment, std::string why_not_run,
                   std::string error_output = {});

/// Applies the teacher's decisions, and then gives each rule its points. The questions that are
/// left in the findings are those that could still change the mark.
Grade award_points(const Assignment& assignment, Assessment assessment, const Scoring& scoring);

}  // namespace aliquot::proctor
