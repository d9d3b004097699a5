#pragma once

#include <functional>
#include <span>

#include "aliquot/proctor/judge/paper.hpp"

namespace aliquot::proctor {

/// The rule `wording`, over these runs. Each must match our dialogue. A fault of logic changes the
/// output too, so once another rule is lost it is enough that the runs are made of our phrases.
Finding judge_wording(const Exam& exam, std::span<const Run* const> runs);

/// The rule's row in a table, for a `judge` that chooses the runs.
Rule wording_rule(int points, std::function<Finding(Exam&)> judge);

}  // namespace aliquot::proctor
