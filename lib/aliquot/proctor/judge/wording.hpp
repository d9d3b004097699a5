#pragma once

#include <span>

#include "aliquot/proctor/judge/paper.hpp"

namespace aliquot::proctor {

/// The rule `wording`, over these runs. Each must match our dialogue. A fault of logic changes the
/// output too, so once another rule is lost it is enough that the runs are made of our phrases.
Finding judge_wording(const Exam& exam, std::span<const Run* const> runs);

}  // namespace aliquot::proctor
