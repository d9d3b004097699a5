#pragma once

#include <span>

#include "aliquot/proctor/judge/grade.hpp"
#include "aliquot/proctor/judge/sample.hpp"
#include "aliquot/proctor/judge/slips.hpp"

// What `class --review` asks, and what the answers change.
namespace aliquot::proctor {

/// If `is_verbatim`, the doubt is about some detail, so the form has both texts as they stand.
Form form_of(const Sample& sample, bool is_verbatim);

/// Adds a question for each form of slip that is not proven.
void add_questions(Finding& finding, std::span<const Slip> charged, const Slips& slips,
                   const Outline& outline);

/// Takes out the questions that have been answered. One no fails the rule, and yes to all passes
/// it.
void apply_decisions(Finding& finding, const Decisions& decisions);

}  // namespace aliquot::proctor
