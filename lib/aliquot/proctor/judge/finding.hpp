#pragma once

#include <span>

#include "aliquot/proctor/judge/grade.hpp"
#include "aliquot/proctor/judge/slips.hpp"

namespace aliquot::proctor {

/// Sums up the slips that a rule pays for: its verdict is that of the worst, each that is not
/// proven becomes a question, and its `trials` give the share of right results.
Finding finding_for(std::span<const Trial* const> trials, std::span<const Slip> charged,
                    const Slips& slips, const Outline& outline);

}  // namespace aliquot::proctor
