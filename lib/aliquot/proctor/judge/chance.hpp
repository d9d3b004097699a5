#pragma once

#include "aliquot/proctor/judge/paper.hpp"

namespace aliquot::proctor {

/// Judges one rule. Random taunts and flourishes can look like faults, so where the failing case
/// prints something else each time, the failure becomes `review` as the rule's Chance directs.
Finding judge_despite_chance(const Rule& rule, Exam& exam);

}  // namespace aliquot::proctor
